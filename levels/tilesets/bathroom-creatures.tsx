<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-creatures" tilewidth="96" tileheight="80" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.png" />
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="1001" duration="70" />
   <frame tileid="1002" duration="70" />
   <frame tileid="1003" duration="70" />
   <frame tileid="1004" duration="70" />
   <frame tileid="1005" duration="70" />
   <frame tileid="1006" duration="70" />
   <frame tileid="1007" duration="70" />
  </animation>
 </tile>
 <tile id="1" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.png" />
  <animation>
   <frame tileid="1" duration="70" />
   <frame tileid="1009" duration="70" />
   <frame tileid="1010" duration="70" />
   <frame tileid="1011" duration="70" />
   <frame tileid="1012" duration="70" />
   <frame tileid="1013" duration="70" />
   <frame tileid="1014" duration="70" />
   <frame tileid="1015" duration="70" />
  </animation>
 </tile>
 <tile id="2" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.png" />
  <animation>
   <frame tileid="2" duration="70" />
   <frame tileid="1017" duration="70" />
   <frame tileid="1018" duration="70" />
   <frame tileid="1019" duration="70" />
   <frame tileid="1020" duration="70" />
   <frame tileid="1021" duration="70" />
   <frame tileid="1022" duration="70" />
   <frame tileid="1023" duration="70" />
  </animation>
 </tile>
 <tile id="3" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.png" />
  <animation>
   <frame tileid="3" duration="70" />
   <frame tileid="1025" duration="70" />
   <frame tileid="1026" duration="70" />
   <frame tileid="1027" duration="70" />
   <frame tileid="1028" duration="70" />
   <frame tileid="1029" duration="70" />
   <frame tileid="1030" duration="70" />
   <frame tileid="1031" duration="70" />
  </animation>
 </tile>
 <tile id="1001" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.1.png" />
 </tile>
 <tile id="1002" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.2.png" />
 </tile>
 <tile id="1003" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.3.png" />
 </tile>
 <tile id="1004" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.4.png" />
 </tile>
 <tile id="1005" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.5.png" />
 </tile>
 <tile id="1006" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.6.png" />
 </tile>
 <tile id="1007" type="walker">
  <image width="96" height="72" source="bathroom/creatures/crab.7.png" />
 </tile>
 <tile id="1009" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.1.png" />
 </tile>
 <tile id="1010" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.2.png" />
 </tile>
 <tile id="1011" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.3.png" />
 </tile>
 <tile id="1012" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.4.png" />
 </tile>
 <tile id="1013" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.5.png" />
 </tile>
 <tile id="1014" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.6.png" />
 </tile>
 <tile id="1015" type="flyer">
  <image width="88" height="72" source="bathroom/creatures/jellyfish.7.png" />
 </tile>
 <tile id="1017" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.1.png" />
 </tile>
 <tile id="1018" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.2.png" />
 </tile>
 <tile id="1019" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.3.png" />
 </tile>
 <tile id="1020" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.4.png" />
 </tile>
 <tile id="1021" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.5.png" />
 </tile>
 <tile id="1022" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.6.png" />
 </tile>
 <tile id="1023" type="hopper">
  <image width="80" height="80" source="bathroom/creatures/octopus.7.png" />
 </tile>
 <tile id="1025" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.1.png" />
 </tile>
 <tile id="1026" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.2.png" />
 </tile>
 <tile id="1027" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.3.png" />
 </tile>
 <tile id="1028" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.4.png" />
 </tile>
 <tile id="1029" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.5.png" />
 </tile>
 <tile id="1030" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.6.png" />
 </tile>
 <tile id="1031" type="spiky">
  <image width="96" height="80" source="bathroom/creatures/urchin.7.png" />
 </tile>
</tileset>
