<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-railway" tilewidth="760" tileheight="800" tilecount="29" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="760" height="600" source="playroom/railway/station.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="224" height="224" source="playroom/railway/trestle.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="224" height="26" source="playroom/railway/track.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="700" height="800" source="playroom/railway/big-wheel.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="14" />
   <property name="light" value="#ffd98c" />
  </properties>
  <image width="150" height="150" source="playroom/railway/hub.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="switch" />
   <property name="sound" value="toot" />
   <property name="light" value="#b0ffb0" />
   <property name="light_at" value="80,120" />
  </properties>
  <image width="160" height="240" source="playroom/railway/signal.png" />
  <animation>
   <frame tileid="5" duration="100" />
   <frame tileid="1000" duration="100" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="110" height="160" source="playroom/railway/fir.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="120" height="90" source="playroom/railway/sheep.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="300" height="520" source="playroom/railway/windmill.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="14" />
  </properties>
  <image width="350" height="350" source="playroom/railway/sails.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="480" height="440" source="playroom/railway/wood.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="400" source="playroom/railway/village.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="18" />
   <property name="motion_seconds" type="float" value="6" />
  </properties>
  <image width="240" height="340" source="playroom/railway/hot-air-balloon.png" />
 </tile>
 <tile id="300">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="motion" value="travel" />
   <property name="motion_size" type="float" value="1500" />
   <property name="motion_seconds" type="float" value="22" />
  </properties>
  <image width="216" height="78" source="playroom/railway/far-train.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="playroom/railway/culvert.png" />
 </tile>
 <tile id="500" type="mover">
  <properties>
   <property name="overhang" value="0,0,0,114" />
  </properties>
  <image width="336" height="142" source="playroom/railway/blue-carriage.png" />
  <objectgroup draworder="index">
   <object id="1" type="wheel" x="48" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
   <object id="2" type="wheel" x="100" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
   <object id="3" type="wheel" x="236" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
   <object id="4" type="wheel" x="288" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
  </objectgroup>
 </tile>
 <tile id="501" type="mover">
  <properties>
   <property name="overhang" value="0,0,0,114" />
  </properties>
  <image width="336" height="142" source="playroom/railway/green-carriage.png" />
  <objectgroup draworder="index">
   <object id="1" type="wheel" x="48" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
   <object id="2" type="wheel" x="100" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
   <object id="3" type="wheel" x="236" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
   <object id="4" type="wheel" x="288" y="117">
    <properties>
     <property name="radius" type="float" value="21" />
    </properties>
    <point />
   </object>
  </objectgroup>
 </tile>
 <tile id="502" type="mover">
  <properties>
   <property name="overhang" value="10,0,10,62" />
  </properties>
  <image width="244" height="90" source="playroom/railway/green-wagon.png" />
  <objectgroup draworder="index">
   <object id="1" type="wheel" x="60" y="63">
    <properties>
     <property name="radius" type="float" value="23" />
    </properties>
    <point />
   </object>
   <object id="2" type="wheel" x="184" y="63">
    <properties>
     <property name="radius" type="float" value="23" />
    </properties>
    <point />
   </object>
  </objectgroup>
 </tile>
 <tile id="503" type="mover">
  <properties>
   <property name="overhang" value="10,0,10,62" />
  </properties>
  <image width="244" height="90" source="playroom/railway/violet-wagon.png" />
  <objectgroup draworder="index">
   <object id="1" type="wheel" x="60" y="63">
    <properties>
     <property name="radius" type="float" value="23" />
    </properties>
    <point />
   </object>
   <object id="2" type="wheel" x="184" y="63">
    <properties>
     <property name="radius" type="float" value="23" />
    </properties>
    <point />
   </object>
  </objectgroup>
 </tile>
 <tile id="504" type="mover">
  <properties>
   <property name="overhang" value="30,0,30,62" />
  </properties>
  <image width="340" height="90" source="playroom/railway/engine.png" />
  <objectgroup draworder="index">
   <object id="1" type="wheel" x="76" y="52">
    <properties>
     <property name="radius" type="float" value="34" />
    </properties>
    <point />
   </object>
   <object id="2" type="wheel" x="154" y="52">
    <properties>
     <property name="radius" type="float" value="34" />
    </properties>
    <point />
   </object>
   <object id="3" type="wheel" x="216" y="67">
    <properties>
     <property name="radius" type="float" value="19" />
    </properties>
    <point />
   </object>
   <object id="4" type="wheel" x="262" y="67">
    <properties>
     <property name="radius" type="float" value="19" />
    </properties>
    <point />
   </object>
  </objectgroup>
 </tile>
 <tile id="505" type="mover">
  <properties>
   <property name="overhang" value="0,0,0,4" />
  </properties>
  <image width="112" height="116" source="playroom/railway/cab.png" />
 </tile>
 <tile id="506" type="mover">
  <properties>
   <property name="overhang" value="4,0,20,16" />
  </properties>
  <image width="192" height="72" source="playroom/railway/boiler.png" />
 </tile>
 <tile id="507" type="mover">
  <properties>
   <property name="overhang" value="8,0,8,4" />
  </properties>
  <image width="72" height="116" source="playroom/railway/funnel.png" />
 </tile>
 <tile id="508" type="mover">
  <properties>
   <property name="overhang" value="8,0,8,4" />
  </properties>
  <image width="128" height="60" source="playroom/railway/cab-roof.png" />
 </tile>
 <tile id="509" type="mover">
  <properties>
   <property name="overhang" value="0,0,0,28" />
  </properties>
  <image width="280" height="56" source="playroom/railway/lift.png" />
 </tile>
 <tile id="510" type="mover">
  <properties>
   <property name="overhang" value="0,0,0,48" />
  </properties>
  <image width="168" height="76" source="playroom/railway/cable-car.png" />
 </tile>
 <tile id="511" type="mover">
  <properties>
   <property name="overhang" value="0,0,0,48" />
  </properties>
  <image width="224" height="76" source="playroom/railway/pink-car.png" />
 </tile>
 <tile id="512" type="mover">
  <properties>
   <property name="overhang" value="0,0,0,48" />
  </properties>
  <image width="224" height="76" source="playroom/railway/blue-car.png" />
 </tile>
 <tile id="1000">
  <image width="160" height="240" source="playroom/railway/signal.1.png" />
 </tile>
</tileset>
