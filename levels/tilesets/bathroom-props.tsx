<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-props" tilewidth="620" tileheight="390" tilecount="66" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="squash" />
   <property name="sound" value="puff" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="240" height="100" source="bathroom/props/suds.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="pop" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="130" height="64" source="bathroom/props/suds-small.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="hop" />
   <property name="sound" value="quack" />
  </properties>
  <image width="90" height="70" source="bathroom/props/duckling-yellow.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="hop" />
   <property name="sound" value="quack" />
  </properties>
  <image width="90" height="70" source="bathroom/props/duckling-blue.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="84" height="190" source="bathroom/props/shampoo.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="100" height="130" source="bathroom/props/lotion.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="60" height="104" source="bathroom/props/bath-oil.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway bob" />
   <property name="poke" value="swing" />
   <property name="sound" value="bell" />
   <property name="throws" value="drops" />
  </properties>
  <image width="170" height="172" source="bathroom/props/sailing-boat.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
  </properties>
  <image width="100" height="92" source="bathroom/props/starfish.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="drip" />
   <property name="throws" value="steam" />
  </properties>
  <image width="190" height="250" source="bathroom/props/tap-hot.png" />
  <animation>
   <frame tileid="9" duration="140" />
   <frame tileid="1000" duration="140" />
   <frame tileid="1001" duration="140" />
   <frame tileid="1002" duration="140" />
   <frame tileid="1003" duration="140" />
   <frame tileid="1004" duration="140" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="drip" />
   <property name="throws" value="drops" />
  </properties>
  <image width="190" height="250" source="bathroom/props/tap-cold.png" />
  <animation>
   <frame tileid="10" duration="140" />
   <frame tileid="1005" duration="140" />
   <frame tileid="1006" duration="140" />
   <frame tileid="1007" duration="140" />
   <frame tileid="1008" duration="140" />
   <frame tileid="1009" duration="140" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="130" height="130" source="bathroom/props/clam.png" />
  <animation>
   <frame tileid="11" duration="100" />
   <frame tileid="1010" duration="100" />
   <frame tileid="1011" duration="100" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="play" />
   <property name="sound" value="toot" />
   <property name="throws" value="drops" />
  </properties>
  <image width="180" height="180" source="bathroom/props/whale.png" />
  <animation>
   <frame tileid="12" duration="120" />
   <frame tileid="1012" duration="120" />
   <frame tileid="1013" duration="120" />
   <frame tileid="1014" duration="120" />
   <frame tileid="1015" duration="120" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="poke_when" value="touch" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="250" height="78" source="bathroom/props/toothpaste.png" />
  <animation>
   <frame tileid="13" duration="100" />
   <frame tileid="1016" duration="100" />
   <frame tileid="1017" duration="100" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="170" height="230" source="bathroom/props/tooth-mug.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="puff" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="130" height="180" source="bathroom/props/soap-pump.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="170" height="130" source="bathroom/props/scent-bottle.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="boing" />
  </properties>
  <image width="130" height="250" source="bathroom/props/plunger.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="hop" />
   <property name="sound" value="whirr" />
   <property name="throws" value="bubbles" />
   <property name="light" value="#ffe9ae" />
   <property name="light_radius" type="float" value="160" />
  </properties>
  <image width="200" height="150" source="bathroom/props/submarine.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="150" height="150" source="bathroom/props/rubber-ring.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="part" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="170" height="200" source="bathroom/props/spider-plant.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="7" />
   <property name="poke" value="part" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="110" height="240" source="bathroom/props/seaweed.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="glow" />
   <property name="motion_size" type="float" value="10" />
   <property name="poke" value="stay" />
   <property name="light" value="#ffd98c" />
  </properties>
  <image width="200" height="170" source="bathroom/props/shell-candle.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
  </properties>
  <image width="90" height="300" source="bathroom/props/plug-on-a-chain.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="drops" />
  </properties>
  <image width="110" height="280" source="bathroom/props/back-brush.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
  </properties>
  <image width="260" height="300" source="bathroom/props/fish-mobile.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="poke_when" value="near" />
   <property name="sound" value="drip" />
   <property name="throws" value="drops" />
  </properties>
  <image width="180" height="390" source="bathroom/props/shower.png" />
  <animation>
   <frame tileid="26" duration="80" />
   <frame tileid="1018" duration="80" />
   <frame tileid="1019" duration="80" />
   <frame tileid="1020" duration="80" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="130" height="240" source="bathroom/props/hand-towel.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="rise drift" />
   <property name="motion_seconds" type="float" value="7" />
   <property name="poke" value="pop" />
  </properties>
  <image width="110" height="130" source="bathroom/props/bubbles.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="drift bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="drip" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="104" height="76" source="bathroom/props/toy-fish.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="glow" />
   <property name="light" value="#d0f4ff" />
  </properties>
  <image width="620" height="170" source="bathroom/props/pearl-lights.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="48" height="224" source="bathroom/props/pipe.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="rise" />
   <property name="motion_size" type="float" value="-300" />
   <property name="motion_seconds" type="float" value="1.4" />
   <property name="poke" value="pop" />
   <property name="sound" value="drip" />
  </properties>
  <image width="24" height="36" source="bathroom/props/drip.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="bathroom/props/burrow.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="bathroom/props/porthole.png" />
  <animation>
   <frame tileid="101" duration="420" />
   <frame tileid="1021" duration="420" />
   <frame tileid="1022" duration="420" />
   <frame tileid="1023" duration="420" />
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="14" />
  </properties>
  <image width="112" height="84" source="bathroom/props/fish.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="motion" value="drift bob" />
   <property name="motion_size" type="float" value="18" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="224" height="112" source="bathroom/props/shoal.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="bathroom/props/shell.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="motion" value="sway" />
  </properties>
  <image width="112" height="112" source="bathroom/props/starfish.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="bathroom/props/plughole.png" />
 </tile>
 <tile id="107">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="336" height="168" source="bathroom/props/u-bend.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="motion" value="glow" />
  </properties>
  <image width="56" height="56" source="bathroom/props/lost-ring.png" />
 </tile>
 <tile id="1000">
  <image width="190" height="250" source="bathroom/props/tap-hot.1.png" />
 </tile>
 <tile id="1001">
  <image width="190" height="250" source="bathroom/props/tap-hot.2.png" />
 </tile>
 <tile id="1002">
  <image width="190" height="250" source="bathroom/props/tap-hot.3.png" />
 </tile>
 <tile id="1003">
  <image width="190" height="250" source="bathroom/props/tap-hot.4.png" />
 </tile>
 <tile id="1004">
  <image width="190" height="250" source="bathroom/props/tap-hot.5.png" />
 </tile>
 <tile id="1005">
  <image width="190" height="250" source="bathroom/props/tap-cold.1.png" />
 </tile>
 <tile id="1006">
  <image width="190" height="250" source="bathroom/props/tap-cold.2.png" />
 </tile>
 <tile id="1007">
  <image width="190" height="250" source="bathroom/props/tap-cold.3.png" />
 </tile>
 <tile id="1008">
  <image width="190" height="250" source="bathroom/props/tap-cold.4.png" />
 </tile>
 <tile id="1009">
  <image width="190" height="250" source="bathroom/props/tap-cold.5.png" />
 </tile>
 <tile id="1010">
  <image width="130" height="130" source="bathroom/props/clam.1.png" />
 </tile>
 <tile id="1011">
  <image width="130" height="130" source="bathroom/props/clam.2.png" />
 </tile>
 <tile id="1012">
  <image width="180" height="180" source="bathroom/props/whale.1.png" />
 </tile>
 <tile id="1013">
  <image width="180" height="180" source="bathroom/props/whale.2.png" />
 </tile>
 <tile id="1014">
  <image width="180" height="180" source="bathroom/props/whale.3.png" />
 </tile>
 <tile id="1015">
  <image width="180" height="180" source="bathroom/props/whale.4.png" />
 </tile>
 <tile id="1016">
  <image width="250" height="78" source="bathroom/props/toothpaste.1.png" />
 </tile>
 <tile id="1017">
  <image width="250" height="78" source="bathroom/props/toothpaste.2.png" />
 </tile>
 <tile id="1018">
  <image width="180" height="390" source="bathroom/props/shower.1.png" />
 </tile>
 <tile id="1019">
  <image width="180" height="390" source="bathroom/props/shower.2.png" />
 </tile>
 <tile id="1020">
  <image width="180" height="390" source="bathroom/props/shower.3.png" />
 </tile>
 <tile id="1021">
  <image width="168" height="168" source="bathroom/props/porthole.1.png" />
 </tile>
 <tile id="1022">
  <image width="168" height="168" source="bathroom/props/porthole.2.png" />
 </tile>
 <tile id="1023">
  <image width="168" height="168" source="bathroom/props/porthole.3.png" />
 </tile>
</tileset>
