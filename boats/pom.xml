<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.broadside</groupId>
    <artifactId>broadside-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>broadside-boats</artifactId>
  <name>Broadside boats</name>
  <description>Boats and Canoes, rowing boat rules by Baggins Wood Ltd, and a salvage race played with them.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <!-- For mutation testing: the rules, without the bot, the menu or the wording. -->
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <configuration>
            <targetClasses>
              <class>io.github.broadside.boats.seamanship.Shore</class>
              <class>io.github.broadside.boats.seamanship.Davits</class>
              <class>io.github.broadside.boats.seamanship.Cargo</class>
              <class>io.github.broadside.boats.seamanship.Flotilla</class>
              <class>io.github.broadside.boats.seamanship.Swimming</class>
              <class>io.github.broadside.boats.seamanship.Conditions</class>
              <class>io.github.broadside.boats.seamanship.Course</class>
              <class>io.github.broadside.boats.seamanship.Gunnery</class>
              <class>io.github.broadside.boats.seamanship.Towing</class>
              <class>io.github.broadside.boats.seamanship.Boat</class>
              <class>io.github.broadside.boats.seamanship.Lift</class>
              <class>io.github.broadside.boats.seamanship.Rowing</class>
            </targetClasses>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
