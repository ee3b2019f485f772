<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-bookshelf" tilewidth="800" tileheight="600" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="800" height="600" source="playroom/bookshelf/pop-up-book.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="duck" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="110" height="170" source="playroom/bookshelf/bookworm.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="120" height="200" source="playroom/bookshelf/quill.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="60" height="240" source="playroom/bookshelf/bookmark.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="play" />
   <property name="sound" value="rustle" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="170" height="100" source="playroom/bookshelf/story-book.png" />
  <animation>
   <frame tileid="4" duration="100" />
   <frame tileid="1000" duration="100" />
   <frame tileid="1001" duration="100" />
   <frame tileid="1002" duration="100" />
   <frame tileid="1003" duration="100" />
   <frame tileid="1004" duration="100" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="500" source="playroom/bookshelf/tales.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="500" source="playroom/bookshelf/atlases.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="380" height="480" source="playroom/bookshelf/globe.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffe2a0" />
   <property name="light_at" value="260,260" />
   <property name="light_radius" type="float" value="340" />
  </properties>
  <image width="520" height="520" source="playroom/bookshelf/reading-lamp.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="56" source="playroom/bookshelf/label.png" />
 </tile>
 <tile id="1000">
  <image width="170" height="100" source="playroom/bookshelf/story-book.1.png" />
 </tile>
 <tile id="1001">
  <image width="170" height="100" source="playroom/bookshelf/story-book.2.png" />
 </tile>
 <tile id="1002">
  <image width="170" height="100" source="playroom/bookshelf/story-book.3.png" />
 </tile>
 <tile id="1003">
  <image width="170" height="100" source="playroom/bookshelf/story-book.4.png" />
 </tile>
 <tile id="1004">
  <image width="170" height="100" source="playroom/bookshelf/story-book.5.png" />
 </tile>
</tileset>
