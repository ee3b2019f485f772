<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-wreck" tilewidth="800" tileheight="820" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="170" height="170" source="bathroom/wreck/coral-pink.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="170" height="170" source="bathroom/wreck/coral-gold.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="sound" value="creak" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="200" height="170" source="bathroom/wreck/treasure.png" />
  <animation>
   <frame tileid="2" duration="100" />
   <frame tileid="1000" duration="100" />
   <frame tileid="1001" duration="100" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="170" height="210" source="bathroom/wreck/anchor.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="duck" />
   <property name="sound" value="squeak" />
   <property name="throws" value="drops" />
  </properties>
  <image width="110" height="190" source="bathroom/wreck/toe.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="800" height="760" source="bathroom/wreck/galleon.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="380" height="820" source="bathroom/wreck/lighthouse.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="300" height="560" source="bathroom/wreck/arm.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="560" source="bathroom/wreck/great-coral.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="bathroom/wreck/ink-blot.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="bathroom/wreck/doubloon.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="bathroom/wreck/helm.png" />
 </tile>
 <tile id="1000">
  <image width="200" height="170" source="bathroom/wreck/treasure.1.png" />
 </tile>
 <tile id="1001">
  <image width="200" height="170" source="bathroom/wreck/treasure.2.png" />
 </tile>
</tileset>
