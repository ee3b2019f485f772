<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-storm" tilewidth="820" tileheight="860" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob sway" />
   <property name="motion_size" type="float" value="20" />
   <property name="poke" value="spin" />
   <property name="sound" value="whirr" />
   <property name="throws" value="drops" />
  </properties>
  <image width="200" height="200" source="greenhouse/storm/umbrella-red.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob sway" />
   <property name="motion_size" type="float" value="20" />
   <property name="poke" value="spin" />
   <property name="sound" value="whirr" />
   <property name="throws" value="drops" />
  </properties>
  <image width="200" height="200" source="greenhouse/storm/umbrella-yellow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="clank" />
   <property name="throws" value="drops" />
  </properties>
  <image width="110" height="130" source="greenhouse/storm/bucket.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="drip" />
   <property name="throws" value="drops" />
  </properties>
  <image width="170" height="20" source="greenhouse/storm/puddle.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="rise" />
   <property name="motion_size" type="float" value="-420" />
   <property name="motion_seconds" type="float" value="1.3" />
  </properties>
  <image width="16" height="28" source="greenhouse/storm/drip.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="12" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="820" height="560" source="greenhouse/storm/blusterer.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="700" height="860" source="greenhouse/storm/bent-palm.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1100" />
   <property name="motion_seconds" type="float" value="3.5" />
  </properties>
  <image width="260" height="160" source="greenhouse/storm/flying-leaves.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="far" />
   <property name="motion" value="travel" />
   <property name="motion_size" type="float" value="900" />
   <property name="motion_seconds" type="float" value="14" />
  </properties>
  <image width="520" height="230" source="greenhouse/storm/scud.png" />
 </tile>
</tileset>
