<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.broadside</groupId>
    <artifactId>broadside-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>broadside-examples</artifactId>
  <name>Broadside examples</name>
  <description>The command line, replay page, engine protocol, benchmarks and samples. Not published.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-musket</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-fleet</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-boats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-skirmish</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-bloodbowl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
