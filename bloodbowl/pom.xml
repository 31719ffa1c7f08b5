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

  <properties>
    <!-- For mutation testing: the resolvers and the rules that run them, against the tests that play no whole match. -->
    <targetClasses>
      io.github.broadside.bloodbowl.OverboardRoll,
      io.github.broadside.bloodbowl.SurgeonRoll,
      io.github.broadside.bloodbowl.ShotRoll,
      io.github.broadside.bloodbowl.HarmRoll,
      io.github.broadside.bloodbowl.DodgeRoll,
      io.github.broadside.bloodbowl.PassRoll,
      io.github.broadside.bloodbowl.BlockRoll,
      io.github.broadside.bloodbowl.water.*,
      io.github.broadside.bloodbowl.injury.*,
      io.github.broadside.bloodbowl.blocking.*,
      io.github.broadside.bloodbowl.ball.*,
      io.github.broadside.bloodbowl.rolls.*,
      io.github.broadside.bloodbowl.movement.Dodging*,
      io.github.broadside.bloodbowl.movement.GoForIt,
      io.github.broadside.bloodbowl.turn.Shots*,
      io.github.broadside.bloodbowl.kickoff.KickOffTable*
    </targetClasses>
    <targetTests>
      io.github.broadside.bloodbowl.BallTest,
      io.github.broadside.bloodbowl.BlockingTest,
      io.github.broadside.bloodbowl.DodgingAndTurnsTest,
      io.github.broadside.bloodbowl.InjuriesTest,
      io.github.broadside.bloodbowl.KickOffTest,
      io.github.broadside.bloodbowl.MatchFlowTest,
      io.github.broadside.bloodbowl.ResolversTest,
      io.github.broadside.bloodbowl.SecretWeaponsTest,
      io.github.broadside.bloodbowl.SkillsTest,
      io.github.broadside.bloodbowl.WaterTest,
      io.github.broadside.bloodbowl.scenarios.BloodBowlBoxTest
    </targetTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.broadside</groupId>
      <artifactId>broadside-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
