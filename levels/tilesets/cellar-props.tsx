<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-props" tilewidth="336" tileheight="310" tilecount="59" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="chime" />
  </properties>
  <image width="80" height="104" source="cellar/props/jar-red.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="chime" />
  </properties>
  <image width="68" height="140" source="cellar/props/jar-green.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="chime" />
  </properties>
  <image width="92" height="84" source="cellar/props/jar-yellow.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="clank" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="190" height="162" source="cellar/props/paint-tins.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="rattle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="240" height="150" source="cellar/props/coal-heap.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="clink" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="380" />
   <property name="light_at" value="130,180" />
  </properties>
  <image width="260" height="260" source="cellar/props/lantern.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="squash" />
   <property name="sound" value="pluck" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#7ce0a0" />
  </properties>
  <image width="220" height="190" source="cellar/props/glowing-toadstools.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="poke" value="squash" />
   <property name="sound" value="pluck" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#b498f0" />
  </properties>
  <image width="220" height="190" source="cellar/props/violet-toadstools.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="creak" />
   <property name="throws" value="steam" />
  </properties>
  <image width="120" height="120" source="cellar/props/valve.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="48" height="224" source="cellar/props/pipe.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="224" height="48" source="cellar/props/pipe-across.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="rise" />
   <property name="motion_size" type="float" value="-300" />
   <property name="motion_seconds" type="float" value="1.6" />
   <property name="poke" value="pop" />
   <property name="sound" value="drip" />
  </properties>
  <image width="24" height="36" source="cellar/props/drip.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
  </properties>
  <image width="60" height="156" source="cellar/props/spanner.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="whirr" />
   <property name="throws" value="steam" />
  </properties>
  <image width="116" height="200" source="cellar/props/pressure-gauge.png" />
  <animation>
   <frame tileid="13" duration="100" />
   <frame tileid="1000" duration="100" />
   <frame tileid="1001" duration="100" />
   <frame tileid="1002" duration="100" />
   <frame tileid="1003" duration="100" />
   <frame tileid="1004" duration="100" />
   <frame tileid="1005" duration="100" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="420" />
   <property name="light_at" value="100,210" />
  </properties>
  <image width="200" height="310" source="cellar/props/bulb.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="switch" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="520" />
   <property name="light_at" value="100,210" />
  </properties>
  <image width="200" height="310" source="cellar/props/pull-light.png" />
  <animation>
   <frame tileid="15" duration="100" />
   <frame tileid="1006" duration="100" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#ff9a50" />
   <property name="light_radius" type="float" value="360" />
   <property name="light_at" value="80,190" />
  </properties>
  <image width="160" height="280" source="cellar/props/stove.png" />
  <animation>
   <frame tileid="16" duration="160" />
   <frame tileid="1007" duration="160" />
   <frame tileid="1008" duration="160" />
   <frame tileid="1009" duration="160" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="throws" value="crumbs" />
  </properties>
  <image width="164" height="150" source="cellar/props/molehill.png" />
  <animation>
   <frame tileid="17" duration="50" />
   <frame tileid="1010" duration="50" />
   <frame tileid="1011" duration="50" />
   <frame tileid="1012" duration="50" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="hide" />
  </properties>
  <image width="180" height="150" source="cellar/props/sleeping-bat.png" />
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="1013" duration="100" />
   <frame tileid="1014" duration="100" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="light" value="#ffe9ae" />
   <property name="light_radius" type="float" value="90" />
  </properties>
  <image width="116" height="100" source="cellar/props/eyes-in-a-hole.png" />
  <animation>
   <frame tileid="19" duration="100" />
   <frame tileid="1015" duration="100" />
   <frame tileid="1016" duration="100" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="clank" />
   <property name="throws" value="dust" />
  </properties>
  <image width="190" height="170" source="cellar/props/coal-scuttle.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="drum" />
   <property name="throws" value="crumbs" />
  </properties>
  <image width="190" height="180" source="cellar/props/sack-of-potatoes.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="click" />
   <property name="throws" value="drops" />
  </properties>
  <image width="190" height="140" source="cellar/props/oil-can.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="110" height="230" source="cellar/props/steam-whistle.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="rustle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="130" height="300" source="cellar/props/broom.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="0.6" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="170" height="150" source="cellar/props/wellingtons.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.6" />
   <property name="sound" value="note" />
   <property name="throws" value="notes" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="120" />
  </properties>
  <image width="170" height="170" source="cellar/props/wireless.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="120" height="280" source="cellar/props/onions.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="swing" />
   <property name="sound" value="clank" />
  </properties>
  <image width="80" height="300" source="cellar/props/chain.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway glow" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#a8f8c0" />
  </properties>
  <image width="240" height="240" source="cellar/props/glow-worms.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="130" />
  </properties>
  <image width="168" height="112" source="cellar/props/burrow.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="light" value="#ff9a50" />
   <property name="light_radius" type="float" value="220" />
  </properties>
  <image width="168" height="132" source="cellar/props/grate.png" />
  <animation>
   <frame tileid="101" duration="170" />
   <frame tileid="1017" duration="170" />
   <frame tileid="1018" duration="170" />
   <frame tileid="1019" duration="170" />
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="336" height="112" source="cellar/props/buried-pipe.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="motion" value="spin" />
  </properties>
  <image width="112" height="112" source="cellar/props/cog.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="112" source="cellar/props/coal-seam.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="motion" value="glow" />
   <property name="motion_size" type="float" value="20" />
   <property name="light" value="#c0a0ff" />
   <property name="light_radius" type="float" value="160" />
  </properties>
  <image width="168" height="140" source="cellar/props/crystals.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="cellar/props/ammonite.png" />
 </tile>
 <tile id="107">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="cellar/props/treasure.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="10" />
   <property name="poke" value="hop" />
  </properties>
  <image width="168" height="70" source="cellar/props/worm.png" />
 </tile>
 <tile id="1000">
  <image width="116" height="200" source="cellar/props/pressure-gauge.1.png" />
 </tile>
 <tile id="1001">
  <image width="116" height="200" source="cellar/props/pressure-gauge.2.png" />
 </tile>
 <tile id="1002">
  <image width="116" height="200" source="cellar/props/pressure-gauge.3.png" />
 </tile>
 <tile id="1003">
  <image width="116" height="200" source="cellar/props/pressure-gauge.4.png" />
 </tile>
 <tile id="1004">
  <image width="116" height="200" source="cellar/props/pressure-gauge.5.png" />
 </tile>
 <tile id="1005">
  <image width="116" height="200" source="cellar/props/pressure-gauge.6.png" />
 </tile>
 <tile id="1006">
  <image width="200" height="310" source="cellar/props/pull-light.1.png" />
 </tile>
 <tile id="1007">
  <image width="160" height="280" source="cellar/props/stove.1.png" />
 </tile>
 <tile id="1008">
  <image width="160" height="280" source="cellar/props/stove.2.png" />
 </tile>
 <tile id="1009">
  <image width="160" height="280" source="cellar/props/stove.3.png" />
 </tile>
 <tile id="1010">
  <image width="164" height="150" source="cellar/props/molehill.1.png" />
 </tile>
 <tile id="1011">
  <image width="164" height="150" source="cellar/props/molehill.2.png" />
 </tile>
 <tile id="1012">
  <image width="164" height="150" source="cellar/props/molehill.3.png" />
 </tile>
 <tile id="1013">
  <image width="180" height="150" source="cellar/props/sleeping-bat.1.png" />
 </tile>
 <tile id="1014">
  <image width="180" height="150" source="cellar/props/sleeping-bat.2.png" />
 </tile>
 <tile id="1015">
  <image width="116" height="100" source="cellar/props/eyes-in-a-hole.1.png" />
 </tile>
 <tile id="1016">
  <image width="116" height="100" source="cellar/props/eyes-in-a-hole.2.png" />
 </tile>
 <tile id="1017">
  <image width="168" height="132" source="cellar/props/grate.1.png" />
 </tile>
 <tile id="1018">
  <image width="168" height="132" source="cellar/props/grate.2.png" />
 </tile>
 <tile id="1019">
  <image width="168" height="132" source="cellar/props/grate.3.png" />
 </tile>
</tileset>
