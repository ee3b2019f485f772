<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-hives" tilewidth="1000" tileheight="840" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="light" value="#ffc860" />
   <property name="light_radius" type="float" value="420" />
   <property name="light_at" value="500,660" />
  </properties>
  <image width="1000" height="760" source="greenhouse/hives/palace.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="drip" />
   <property name="throws" value="drops" />
  </properties>
  <image width="150" height="150" source="greenhouse/hives/honey-pot.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="part" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="200" source="greenhouse/hives/bluebells.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="drip" />
   <property name="throws" value="drops" />
   <property name="light" value="#ffc860" />
   <property name="light_at" value="75,100" />
  </properties>
  <image width="150" height="190" source="greenhouse/hives/comb-lamp.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="760" source="greenhouse/hives/hive-on-a-post.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="840" source="greenhouse/hives/poppies.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="840" source="greenhouse/hives/ox-eyes.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="rise" />
   <property name="motion_size" type="float" value="-520" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="30" height="44" source="greenhouse/hives/honey-drop.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="420" source="greenhouse/hives/wild-comb.png" />
 </tile>
</tileset>
