<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-post" tilewidth="560" tileheight="860" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="460" height="860" source="attic/post/great-pillar-box.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="100" height="150" source="attic/post/pegged-letter.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="bell" />
   <property name="throws" value="notes" />
  </properties>
  <image width="90" height="70" source="attic/post/counter-bell.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="hop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="150" height="150" source="attic/post/pigeon.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="300" height="560" source="attic/post/pillar-box.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1200" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="170" height="110" source="attic/post/air-letter.png" />
  <animation>
   <frame tileid="101" duration="140" />
   <frame tileid="1000" duration="140" />
   <frame tileid="1001" duration="140" />
   <frame tileid="1002" duration="140" />
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="520" source="attic/post/sacks.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="200" height="240" source="attic/post/stamp-heart.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="200" height="240" source="attic/post/stamp-boat.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="attic/post/franked-stamp.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="attic/post/this-way-up.png" />
 </tile>
 <tile id="1000">
  <image width="170" height="110" source="attic/post/air-letter.1.png" />
 </tile>
 <tile id="1001">
  <image width="170" height="110" source="attic/post/air-letter.2.png" />
 </tile>
 <tile id="1002">
  <image width="170" height="110" source="attic/post/air-letter.3.png" />
 </tile>
</tileset>
