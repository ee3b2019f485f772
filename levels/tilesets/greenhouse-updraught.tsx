<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-updraught" tilewidth="620" tileheight="900" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="620" height="900" source="greenhouse/updraught/windmill.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="30" />
  </properties>
  <image width="500" height="500" source="greenhouse/updraught/sails.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="20" height="170" source="greenhouse/updraught/pinwheel-stick.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="3" />
   <property name="poke" value="spin" />
   <property name="sound" value="whirr" />
  </properties>
  <image width="130" height="130" source="greenhouse/updraught/pinwheel.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="part" />
   <property name="sound" value="puff" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="130" height="220" source="greenhouse/updraught/dandelion.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob sway" />
   <property name="motion_size" type="float" value="16" />
   <property name="poke" value="pop" />
   <property name="sound" value="puff" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="70" height="90" source="greenhouse/updraught/seed.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="620" height="900" source="greenhouse/updraught/giant-dandelions.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="480" height="720" source="greenhouse/updraught/giant-tulips.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="22" />
   <property name="motion_seconds" type="float" value="4" />
  </properties>
  <image width="260" height="380" source="greenhouse/updraught/kite-red.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="26" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="260" height="380" source="greenhouse/updraught/kite-violet.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="rise" />
   <property name="motion_size" type="float" value="700" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="200" height="220" source="greenhouse/updraught/rising-seeds.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="far" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="70" />
   <property name="motion_seconds" type="float" value="18" />
  </properties>
  <image width="420" height="190" source="greenhouse/updraught/cloud.png" />
 </tile>
</tileset>
