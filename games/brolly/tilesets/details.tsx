<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="details" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="details.png" width="256" height="96"/>
</tileset>
