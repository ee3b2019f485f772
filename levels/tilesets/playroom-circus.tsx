<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-circus" tilewidth="560" tileheight="900" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="18" />
   <property name="motion_seconds" type="float" value="1.8" />
   <property name="poke" value="hop" />
   <property name="sound" value="boing" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="520" height="440" source="playroom/circus/jack.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="3" />
  </properties>
  <image width="140" height="140" source="playroom/circus/crank.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="sound" value="boing" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="150" height="220" source="playroom/circus/small-jack.png" />
  <animation>
   <frame tileid="2" duration="50" />
   <frame tileid="1000" duration="50" />
   <frame tileid="1001" duration="50" />
   <frame tileid="1002" duration="50" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="pop" />
   <property name="sound" value="pop" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="90" height="260" source="playroom/circus/balloon.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="470" source="playroom/circus/jack-box.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="480" source="playroom/circus/seal.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob spin" />
   <property name="motion_size" type="float" value="14" />
   <property name="motion_seconds" type="float" value="2" />
  </properties>
  <image width="120" height="120" source="playroom/circus/seal-ball.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="380" height="520" source="playroom/circus/lion.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="90" />
   <property name="motion_seconds" type="float" value="7" />
  </properties>
  <image width="460" height="900" source="playroom/circus/spotlight.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="12" />
   <property name="poke" value="swing" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="200" height="340" source="playroom/circus/trapeze.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="playroom/circus/rosette.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="playroom/circus/lion-poster.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="playroom/circus/jester-poster.png" />
 </tile>
 <tile id="403">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="playroom/circus/seal-poster.png" />
 </tile>
 <tile id="404">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="168" source="playroom/circus/booth.png" />
 </tile>
 <tile id="1000">
  <image width="150" height="220" source="playroom/circus/small-jack.1.png" />
 </tile>
 <tile id="1001">
  <image width="150" height="220" source="playroom/circus/small-jack.2.png" />
 </tile>
 <tile id="1002">
  <image width="150" height="220" source="playroom/circus/small-jack.3.png" />
 </tile>
</tileset>
