<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-sheep" tilewidth="640" tileheight="660" tilecount="8" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="110" height="70" source="playroom/sheep/lamb.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="pop" />
   <property name="sound" value="puff" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="64" height="64" source="playroom/sheep/snore.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_seconds" type="float" value="6" />
  </properties>
  <image width="640" height="660" source="playroom/sheep/moon-sheep.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="26" />
   <property name="motion_seconds" type="float" value="3.5" />
  </properties>
  <image width="300" height="230" source="playroom/sheep/leaping-sheep.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="440" height="380" source="playroom/sheep/cloud-bed.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="260" height="400" source="playroom/sheep/balloon-lamb.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="playroom/sheep/button.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="playroom/sheep/patch.png" />
 </tile>
</tileset>
