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
</project>
