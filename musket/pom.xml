<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.broadside</groupId>
    <artifactId>broadside-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>broadside-musket</artifactId>
  <name>Broadside musket</name>
  <description>Deathshot, a musket skirmish by Deathzap.</description>

  <properties>
    <!-- For mutation testing: the rules, without the bot, the menu or the wording. -->
    <targetClasses>
      io.github.broadside.musket.Shot,
      io.github.broadside.musket.Bout*,
      io.github.broadside.musket.Morale,
      io.github.broadside.musket.Rally,
      io.github.broadside.musket.EffectTable*,
      io.github.broadside.musket.movement.*,
      io.github.broadside.musket.shooting.*,
      io.github.broadside.musket.melee.*,
      io.github.broadside.musket.morale.*,
      io.github.broadside.musket.turn.Turns,
      io.github.broadside.musket.turn.Activations
    </targetClasses>
    <targetTests>io.github.broadside.musket.*</targetTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
