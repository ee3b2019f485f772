<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-biscuits" tilewidth="1000" tileheight="600" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="300" height="600" source="kitchen/biscuits/tower.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="1000" height="380" source="kitchen/biscuits/cable.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="boing" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="100" height="190" source="kitchen/biscuits/lollipop.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="560" source="kitchen/biscuits/lollipop-trees.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="540" source="kitchen/biscuits/cottage.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="10" />
   <property name="poke" value="hop" />
   <property name="poke_when" value="near" />
   <property name="sound" value="toot" />
  </properties>
  <image width="220" height="190" source="kitchen/biscuits/teacup-boat.png" />
 </tile>
 <tile id="300">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="360" height="360" source="kitchen/biscuits/biscuit-moon.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="56" source="kitchen/biscuits/almonds.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/biscuits/peppermint.png" />
 </tile>
</tileset>
