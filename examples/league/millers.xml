<?xml version="1.0" encoding="UTF-8"?>
<!-- A team in the XML of FFB and FUMBBL: examples/run crew examples/league/millers.xml -->
<team id="millers">
  <name>Mühlbach Millers</name>
  <race>Human</race>
  <rosterId>human.lrb6</rosterId>
  <reRolls>3</reRolls>
  <fanFactor>4</fanFactor>
  <apothecaries>1</apothecaries>
  <assistantCoaches>1</assistantCoaches>
  <cheerleaders>2</cheerleaders>
  <treasury>60000</treasury>
  <player nr="1"><name>Jürgen Quern</name><positionId>human.blitzer</positionId>
    <playerStatistics currentSpps="18"/>
    <skillList><skill>Guard</skill><skill>+ST</skill></skillList>
    <injuryList><injury>Damaged Back (NI)</injury><injury>Broken Jaw (MNG)</injury></injuryList>
  </player>
  <player nr="2"><name>Hilda Sack</name><positionId>human.blitzer</positionId>
    <playerStatistics currentSpps="4"/>
  </player>
  <player nr="3"><name>Otto Sluice</name><positionId>human.thrower</positionId>
    <playerStatistics currentSpps="7"/>
    <skillList><skill>Accurate</skill></skillList>
    <injuryList><injury>Smashed Hip (-MA)</injury></injuryList>
  </player>
  <player nr="4"><name>Lotte Chaff</name><positionId>human.catcher</positionId>
    <injuryList><injury recovering="true">Broken Ribs (MNG)</injury></injuryList>
  </player>
  <player nr="5"><name>Grist</name><positionId>human.ogre</positionId></player>
  <player nr="6"><name>Bran</name><positionId>human.lineman</positionId></player>
  <player nr="7"><name>Rye</name><positionId>human.lineman</positionId></player>
  <player nr="8"><name>Spelt</name><positionId>human.lineman</positionId></player>
  <player nr="9"><name>Barley</name><positionId>human.lineman</positionId></player>
  <player nr="10"><name>Oat</name><positionId>human.lineman</positionId></player>
  <player nr="11"><name>Millet</name><positionId>human.lineman</positionId></player>
  <player nr="17" status="journeyman"><name>Husk</name><positionId>human.lineman</positionId>
    <skillList><skill>Loner</skill></skillList>
  </player>
</team>
