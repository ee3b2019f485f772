<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-colliery" tilewidth="900" tileheight="620" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="throws" value="dust" />
   <property name="light" value="#ffe9ae" />
   <property name="light_radius" type="float" value="120" />
  </properties>
  <image width="110" height="120" source="cellar/colliery/miner.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="rattle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="190" height="170" source="cellar/colliery/red-wagon.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="rattle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="190" height="170" source="cellar/colliery/green-wagon.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="130" height="170" source="cellar/colliery/pickaxe.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="chirp" />
   <property name="throws" value="notes" />
  </properties>
  <image width="110" height="220" source="cellar/colliery/canary.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="560,150" />
  </properties>
  <image width="900" height="560" source="cellar/colliery/digger.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="620" source="cellar/colliery/headframe.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
  </properties>
  <image width="260" height="260" source="cellar/colliery/pit-wheel.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="640" height="440" source="cellar/colliery/tea-break.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="196" height="140" source="cellar/colliery/gallery.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="196" height="140" source="cellar/colliery/siding.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="light" value="#c0e8ff" />
   <property name="light_radius" type="float" value="110" />
  </properties>
  <image width="120" height="104" source="cellar/colliery/big-diamond.png" />
 </tile>
 <tile id="403">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="220" height="110" source="cellar/colliery/fossil.png" />
 </tile>
</tileset>
