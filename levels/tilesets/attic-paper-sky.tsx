<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-paper-sky" tilewidth="720" tileheight="740" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="100" height="66" source="attic/paper-sky/paper-boat.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="84" height="58" source="attic/paper-sky/little-crane.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="720" height="740" source="attic/paper-sky/story-dragon.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="22" />
   <property name="motion_seconds" type="float" value="4" />
  </properties>
  <image width="280" height="190" source="attic/paper-sky/great-crane.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="680" source="attic/paper-sky/quill.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="140" height="112" source="attic/paper-sky/crane-plate.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="attic/paper-sky/initial.png" />
 </tile>
</tileset>
