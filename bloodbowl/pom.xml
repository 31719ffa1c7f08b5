<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.broadside</groupId>
    <artifactId>broadside-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>broadside-bloodbowl</artifactId>
  <name>Broadside bloodbowl</name>
  <description>Pirate Blood Bowl by Cap'n Neri, an unofficial fan variant of Blood Bowl.</description>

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
        <!-- For mutation testing: the resolvers, and the rules that run them in a match. -->
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <configuration>
            <targetClasses>
              <class>io.github.broadside.bloodbowl.OverboardRoll</class>
              <class>io.github.broadside.bloodbowl.SurgeonRoll</class>
              <class>io.github.broadside.bloodbowl.ShotRoll</class>
              <class>io.github.broadside.bloodbowl.HarmRoll</class>
              <class>io.github.broadside.bloodbowl.DodgeRoll</class>
              <class>io.github.broadside.bloodbowl.PassRoll</class>
              <class>io.github.broadside.bloodbowl.BlockRoll</class>
              <class>io.github.broadside.bloodbowl.AgilityRoll</class>
              <class>io.github.broadside.bloodbowl.Effort</class>
              <class>io.github.broadside.bloodbowl.Blow</class>
              <class>io.github.broadside.bloodbowl.rules.water.*</class>
              <class>io.github.broadside.bloodbowl.rules.injury.*</class>
              <class>io.github.broadside.bloodbowl.rules.blocking.*</class>
              <class>io.github.broadside.bloodbowl.rules.ball.*</class>
              <class>io.github.broadside.bloodbowl.rules.rolls.*</class>
              <class>io.github.broadside.bloodbowl.rules.movement.Dodging*</class>
              <class>io.github.broadside.bloodbowl.rules.movement.Footing</class>
              <class>io.github.broadside.bloodbowl.rules.kickoff.KickOffTable*</class>
            </targetClasses>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
