<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="living" tilewidth="200" tileheight="310" tilecount="137" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="1" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="2" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="3" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="4" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="5" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="6" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-6.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="7" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-7.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="note" type="float" value="8" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key-8.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="press" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="84" source="living/piano-key.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="1" />
   <property name="throws" value="notes" />
  </properties>
  <image width="40" height="270" source="living/chime-1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="2" />
   <property name="throws" value="notes" />
  </properties>
  <image width="40" height="254" source="living/chime-2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="3" />
   <property name="throws" value="notes" />
  </properties>
  <image width="40" height="238" source="living/chime-3.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="5" />
   <property name="throws" value="notes" />
  </properties>
  <image width="40" height="222" source="living/chime-5.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="6" />
   <property name="throws" value="notes" />
  </properties>
  <image width="40" height="206" source="living/chime-6.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="8" />
   <property name="throws" value="notes" />
  </properties>
  <image width="40" height="190" source="living/chime-8.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="1" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="130" source="living/bottle-1.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="3" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="130" source="living/bottle-3.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="0.4" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="5" />
   <property name="throws" value="notes" />
  </properties>
  <image width="56" height="130" source="living/bottle-5.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="bell" />
   <property name="throws" value="notes" />
  </properties>
  <image width="110" height="230" source="living/bell.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="note" type="float" value="12" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="130" height="290" source="living/wind-chime.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="drum" />
   <property name="throws" value="notes" />
  </properties>
  <image width="120" height="100" source="living/drum.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="pluck" />
   <property name="throws" value="notes" />
  </properties>
  <image width="116" height="170" source="living/harp.png" />
  <animation>
   <frame tileid="21" duration="70" />
   <frame tileid="1000" duration="70" />
   <frame tileid="1001" duration="70" />
   <frame tileid="1002" duration="70" />
   <frame tileid="1003" duration="70" />
   <frame tileid="1004" duration="70" />
   <frame tileid="1005" duration="70" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="56" height="230" source="living/spoon.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.2" />
   <property name="poke" value="swing" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="90,240" />
   <property name="light_radius" type="float" value="340" />
  </properties>
  <image width="180" height="310" source="living/hanging-lamp-green.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="1.2" />
   <property name="poke" value="swing" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="90,240" />
   <property name="light_radius" type="float" value="340" />
  </properties>
  <image width="180" height="310" source="living/hanging-lamp-red.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#f5ad6a" />
   <property name="light_at" value="85,172" />
   <property name="light_radius" type="float" value="300" />
  </properties>
  <image width="170" height="260" source="living/paper-lantern-orange.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#f9adc2" />
   <property name="light_at" value="85,172" />
   <property name="light_radius" type="float" value="300" />
  </properties>
  <image width="170" height="260" source="living/paper-lantern-pink.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2.5" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#75bde2" />
   <property name="light_at" value="85,172" />
   <property name="light_radius" type="float" value="300" />
  </properties>
  <image width="170" height="260" source="living/paper-lantern-blue.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="switch" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="100,104" />
   <property name="light_radius" type="float" value="380" />
  </properties>
  <image width="200" height="220" source="living/table-lamp.png" />
  <animation>
   <frame tileid="105" duration="100" />
   <frame tileid="1006" duration="100" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#ffb95e" />
   <property name="light_at" value="60,56" />
   <property name="light_radius" type="float" value="240" />
  </properties>
  <image width="120" height="150" source="living/candle.png" />
  <animation>
   <frame tileid="106" duration="80" />
   <frame tileid="1007" duration="80" />
   <frame tileid="1008" duration="80" />
   <frame tileid="1009" duration="80" />
   <frame tileid="1010" duration="80" />
   <frame tileid="1011" duration="80" />
   <frame tileid="1012" duration="80" />
   <frame tileid="1013" duration="80" />
   <frame tileid="1014" duration="80" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#d8f57a" />
   <property name="light_at" value="65,166" />
  </properties>
  <image width="130" height="230" source="living/jar-of-lights.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2.5" />
   <property name="poke" value="part" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="104" height="80" source="living/grass.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2.5" />
   <property name="poke" value="part" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="104" height="150" source="living/tall-grass.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="part" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="200" height="150" source="living/fern.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="part" />
   <property name="throws" value="petals" />
  </properties>
  <image width="120" height="140" source="living/daisies.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="110" height="160" source="living/bluebells.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="play" />
   <property name="sound" value="puff" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="90" height="140" source="living/dandelion.png" />
  <animation>
   <frame tileid="205" duration="200" />
   <frame tileid="1015" duration="200" />
   <frame tileid="1016" duration="200" />
   <frame tileid="1017" duration="200" />
   <frame tileid="1018" duration="200" />
   <frame tileid="1019" duration="200" />
   <frame tileid="1020" duration="200" />
   <frame tileid="1021" duration="200" />
   <frame tileid="1022" duration="200" />
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="throws" value="dust" />
  </properties>
  <image width="150" height="96" source="living/toadstools.png" />
 </tile>
 <tile id="207">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#7df0e0" />
  </properties>
  <image width="150" height="140" source="living/glowing-toadstool.png" />
 </tile>
 <tile id="208">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="part" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="90" height="300" source="living/ivy.png" />
 </tile>
 <tile id="300">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
  </properties>
  <image width="120" height="110" source="living/mouse-hole.png" />
  <animation>
   <frame tileid="300" duration="45" />
   <frame tileid="1023" duration="45" />
   <frame tileid="1024" duration="45" />
   <frame tileid="1025" duration="45" />
   <frame tileid="1026" duration="45" />
   <frame tileid="1027" duration="45" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
  </properties>
  <image width="110" height="130" source="living/worm-in-an-apple.png" />
  <animation>
   <frame tileid="301" duration="45" />
   <frame tileid="1028" duration="45" />
   <frame tileid="1029" duration="45" />
   <frame tileid="1030" duration="45" />
   <frame tileid="1031" duration="45" />
   <frame tileid="1032" duration="45" />
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hide" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="140" height="150" source="living/kitten-in-a-boot.png" />
  <animation>
   <frame tileid="302" duration="45" />
   <frame tileid="1033" duration="45" />
   <frame tileid="1034" duration="45" />
   <frame tileid="1035" duration="45" />
   <frame tileid="1036" duration="45" />
   <frame tileid="1037" duration="45" />
  </animation>
 </tile>
 <tile id="303">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="motion_size" type="float" value="5" />
   <property name="motion_seconds" type="float" value="1.8" />
   <property name="poke" value="hop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="90" height="72" source="living/bird.png" />
 </tile>
 <tile id="304">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="breathe" />
   <property name="motion_size" type="float" value="6" />
   <property name="motion_seconds" type="float" value="2.2" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="1.4" />
   <property name="throws" value="dust" />
  </properties>
  <image width="80" height="76" source="living/dust-bunny.png" />
 </tile>
 <tile id="305">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="drift bob sway" />
   <property name="motion_size" type="float" value="60" />
   <property name="motion_seconds" type="float" value="6" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="1.5" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="70" height="60" source="living/butterfly.png" />
  <animation>
   <frame tileid="305" duration="90" />
   <frame tileid="1038" duration="90" />
   <frame tileid="1039" duration="90" />
   <frame tileid="1040" duration="90" />
   <frame tileid="1041" duration="90" />
  </animation>
 </tile>
 <tile id="306">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="drift bob sway" />
   <property name="motion_size" type="float" value="60" />
   <property name="motion_seconds" type="float" value="6" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="1.5" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="70" height="60" source="living/moth.png" />
  <animation>
   <frame tileid="306" duration="90" />
   <frame tileid="1042" duration="90" />
   <frame tileid="1043" duration="90" />
   <frame tileid="1044" duration="90" />
   <frame tileid="1045" duration="90" />
  </animation>
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob breathe" />
   <property name="motion_size" type="float" value="12" />
   <property name="poke" value="pop" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="78" height="78" source="living/bubble.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob breathe" />
   <property name="motion_size" type="float" value="12" />
   <property name="poke" value="pop" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="50" height="50" source="living/small-bubble.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="rise drift" />
   <property name="motion_size" type="float" value="380" />
   <property name="motion_seconds" type="float" value="7" />
   <property name="poke" value="pop" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="62" height="62" source="living/rising-bubble.png" />
 </tile>
 <tile id="403">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="boing" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="170" height="240" source="living/jack-in-the-box.png" />
  <animation>
   <frame tileid="403" duration="75" />
   <frame tileid="1046" duration="75" />
   <frame tileid="1047" duration="75" />
   <frame tileid="1048" duration="75" />
   <frame tileid="1049" duration="75" />
   <frame tileid="1050" duration="75" />
   <frame tileid="1051" duration="75" />
   <frame tileid="1052" duration="75" />
   <frame tileid="1053" duration="75" />
   <frame tileid="1054" duration="75" />
   <frame tileid="1055" duration="75" />
   <frame tileid="1056" duration="75" />
   <frame tileid="1057" duration="75" />
   <frame tileid="1058" duration="75" />
   <frame tileid="1059" duration="75" />
   <frame tileid="1060" duration="75" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="whirr" />
  </properties>
  <image width="110" height="190" source="living/pinwheel.png" />
  <animation>
   <frame tileid="404" duration="50" />
   <frame tileid="1061" duration="50" />
   <frame tileid="1062" duration="50" />
   <frame tileid="1063" duration="50" />
   <frame tileid="1064" duration="50" />
   <frame tileid="1065" duration="50" />
   <frame tileid="1066" duration="50" />
   <frame tileid="1067" duration="50" />
   <frame tileid="1068" duration="50" />
   <frame tileid="1069" duration="50" />
   <frame tileid="1070" duration="50" />
   <frame tileid="1071" duration="50" />
   <frame tileid="1072" duration="50" />
   <frame tileid="1073" duration="50" />
   <frame tileid="1074" duration="50" />
   <frame tileid="1075" duration="50" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="6" />
   <property name="motion_seconds" type="float" value="1.3" />
   <property name="poke" value="hop" />
   <property name="sound" value="whirr" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="96" height="110" source="living/spinning-top.png" />
 </tile>
 <tile id="406">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="quack" />
  </properties>
  <image width="100" height="84" source="living/rubber-duck.png" />
 </tile>
 <tile id="407">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="1.3" />
  </properties>
  <image width="120" height="96" source="living/jelly.png" />
 </tile>
 <tile id="408">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="puff" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="150" height="60" source="living/cushion.png" />
 </tile>
 <tile id="409">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="poke_size" type="float" value="0.6" />
   <property name="sound" value="bell" />
   <property name="throws" value="notes" />
  </properties>
  <image width="100" height="110" source="living/alarm-clock.png" />
 </tile>
 <tile id="410">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.7" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="150" height="104" source="living/teapot.png" />
 </tile>
 <tile id="411">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="poke_size" type="float" value="1.3" />
   <property name="sound" value="rattle" />
   <property name="pivot" value="45,96" />
  </properties>
  <image width="90" height="130" source="living/roly-poly.png" />
 </tile>
 <tile id="412">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="dust" />
  </properties>
  <image width="90" height="220" source="living/sock.png" />
 </tile>
 <tile id="413">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="pluck" />
   <property name="throws" value="dust" />
   <property name="pivot" value="0,0" />
  </properties>
  <image width="170" height="170" source="living/cobweb.png" />
 </tile>
 <tile id="1000">
  <image width="116" height="170" source="living/harp.1.png" />
 </tile>
 <tile id="1001">
  <image width="116" height="170" source="living/harp.2.png" />
 </tile>
 <tile id="1002">
  <image width="116" height="170" source="living/harp.3.png" />
 </tile>
 <tile id="1003">
  <image width="116" height="170" source="living/harp.4.png" />
 </tile>
 <tile id="1004">
  <image width="116" height="170" source="living/harp.5.png" />
 </tile>
 <tile id="1005">
  <image width="116" height="170" source="living/harp.6.png" />
 </tile>
 <tile id="1006">
  <image width="200" height="220" source="living/table-lamp.1.png" />
 </tile>
 <tile id="1007">
  <image width="120" height="150" source="living/candle.1.png" />
 </tile>
 <tile id="1008">
  <image width="120" height="150" source="living/candle.2.png" />
 </tile>
 <tile id="1009">
  <image width="120" height="150" source="living/candle.3.png" />
 </tile>
 <tile id="1010">
  <image width="120" height="150" source="living/candle.4.png" />
 </tile>
 <tile id="1011">
  <image width="120" height="150" source="living/candle.5.png" />
 </tile>
 <tile id="1012">
  <image width="120" height="150" source="living/candle.6.png" />
 </tile>
 <tile id="1013">
  <image width="120" height="150" source="living/candle.7.png" />
 </tile>
 <tile id="1014">
  <image width="120" height="150" source="living/candle.8.png" />
 </tile>
 <tile id="1015">
  <image width="90" height="140" source="living/dandelion.1.png" />
 </tile>
 <tile id="1016">
  <image width="90" height="140" source="living/dandelion.2.png" />
 </tile>
 <tile id="1017">
  <image width="90" height="140" source="living/dandelion.3.png" />
 </tile>
 <tile id="1018">
  <image width="90" height="140" source="living/dandelion.4.png" />
 </tile>
 <tile id="1019">
  <image width="90" height="140" source="living/dandelion.5.png" />
 </tile>
 <tile id="1020">
  <image width="90" height="140" source="living/dandelion.6.png" />
 </tile>
 <tile id="1021">
  <image width="90" height="140" source="living/dandelion.7.png" />
 </tile>
 <tile id="1022">
  <image width="90" height="140" source="living/dandelion.8.png" />
 </tile>
 <tile id="1023">
  <image width="120" height="110" source="living/mouse-hole.1.png" />
 </tile>
 <tile id="1024">
  <image width="120" height="110" source="living/mouse-hole.2.png" />
 </tile>
 <tile id="1025">
  <image width="120" height="110" source="living/mouse-hole.3.png" />
 </tile>
 <tile id="1026">
  <image width="120" height="110" source="living/mouse-hole.4.png" />
 </tile>
 <tile id="1027">
  <image width="120" height="110" source="living/mouse-hole.5.png" />
 </tile>
 <tile id="1028">
  <image width="110" height="130" source="living/worm-in-an-apple.1.png" />
 </tile>
 <tile id="1029">
  <image width="110" height="130" source="living/worm-in-an-apple.2.png" />
 </tile>
 <tile id="1030">
  <image width="110" height="130" source="living/worm-in-an-apple.3.png" />
 </tile>
 <tile id="1031">
  <image width="110" height="130" source="living/worm-in-an-apple.4.png" />
 </tile>
 <tile id="1032">
  <image width="110" height="130" source="living/worm-in-an-apple.5.png" />
 </tile>
 <tile id="1033">
  <image width="140" height="150" source="living/kitten-in-a-boot.1.png" />
 </tile>
 <tile id="1034">
  <image width="140" height="150" source="living/kitten-in-a-boot.2.png" />
 </tile>
 <tile id="1035">
  <image width="140" height="150" source="living/kitten-in-a-boot.3.png" />
 </tile>
 <tile id="1036">
  <image width="140" height="150" source="living/kitten-in-a-boot.4.png" />
 </tile>
 <tile id="1037">
  <image width="140" height="150" source="living/kitten-in-a-boot.5.png" />
 </tile>
 <tile id="1038">
  <image width="70" height="60" source="living/butterfly.1.png" />
 </tile>
 <tile id="1039">
  <image width="70" height="60" source="living/butterfly.2.png" />
 </tile>
 <tile id="1040">
  <image width="70" height="60" source="living/butterfly.3.png" />
 </tile>
 <tile id="1041">
  <image width="70" height="60" source="living/butterfly.4.png" />
 </tile>
 <tile id="1042">
  <image width="70" height="60" source="living/moth.1.png" />
 </tile>
 <tile id="1043">
  <image width="70" height="60" source="living/moth.2.png" />
 </tile>
 <tile id="1044">
  <image width="70" height="60" source="living/moth.3.png" />
 </tile>
 <tile id="1045">
  <image width="70" height="60" source="living/moth.4.png" />
 </tile>
 <tile id="1046">
  <image width="170" height="240" source="living/jack-in-the-box.1.png" />
 </tile>
 <tile id="1047">
  <image width="170" height="240" source="living/jack-in-the-box.2.png" />
 </tile>
 <tile id="1048">
  <image width="170" height="240" source="living/jack-in-the-box.3.png" />
 </tile>
 <tile id="1049">
  <image width="170" height="240" source="living/jack-in-the-box.4.png" />
 </tile>
 <tile id="1050">
  <image width="170" height="240" source="living/jack-in-the-box.5.png" />
 </tile>
 <tile id="1051">
  <image width="170" height="240" source="living/jack-in-the-box.6.png" />
 </tile>
 <tile id="1052">
  <image width="170" height="240" source="living/jack-in-the-box.7.png" />
 </tile>
 <tile id="1053">
  <image width="170" height="240" source="living/jack-in-the-box.8.png" />
 </tile>
 <tile id="1054">
  <image width="170" height="240" source="living/jack-in-the-box.9.png" />
 </tile>
 <tile id="1055">
  <image width="170" height="240" source="living/jack-in-the-box.10.png" />
 </tile>
 <tile id="1056">
  <image width="170" height="240" source="living/jack-in-the-box.11.png" />
 </tile>
 <tile id="1057">
  <image width="170" height="240" source="living/jack-in-the-box.12.png" />
 </tile>
 <tile id="1058">
  <image width="170" height="240" source="living/jack-in-the-box.13.png" />
 </tile>
 <tile id="1059">
  <image width="170" height="240" source="living/jack-in-the-box.14.png" />
 </tile>
 <tile id="1060">
  <image width="170" height="240" source="living/jack-in-the-box.15.png" />
 </tile>
 <tile id="1061">
  <image width="110" height="190" source="living/pinwheel.1.png" />
 </tile>
 <tile id="1062">
  <image width="110" height="190" source="living/pinwheel.2.png" />
 </tile>
 <tile id="1063">
  <image width="110" height="190" source="living/pinwheel.3.png" />
 </tile>
 <tile id="1064">
  <image width="110" height="190" source="living/pinwheel.4.png" />
 </tile>
 <tile id="1065">
  <image width="110" height="190" source="living/pinwheel.5.png" />
 </tile>
 <tile id="1066">
  <image width="110" height="190" source="living/pinwheel.6.png" />
 </tile>
 <tile id="1067">
  <image width="110" height="190" source="living/pinwheel.7.png" />
 </tile>
 <tile id="1068">
  <image width="110" height="190" source="living/pinwheel.8.png" />
 </tile>
 <tile id="1069">
  <image width="110" height="190" source="living/pinwheel.9.png" />
 </tile>
 <tile id="1070">
  <image width="110" height="190" source="living/pinwheel.10.png" />
 </tile>
 <tile id="1071">
  <image width="110" height="190" source="living/pinwheel.11.png" />
 </tile>
 <tile id="1072">
  <image width="110" height="190" source="living/pinwheel.12.png" />
 </tile>
 <tile id="1073">
  <image width="110" height="190" source="living/pinwheel.13.png" />
 </tile>
 <tile id="1074">
  <image width="110" height="190" source="living/pinwheel.14.png" />
 </tile>
 <tile id="1075">
  <image width="110" height="190" source="living/pinwheel.15.png" />
 </tile>
</tileset>
