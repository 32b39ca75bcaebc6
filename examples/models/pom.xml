<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.weft</groupId>
    <artifactId>weft-examples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>models</artifactId>
  <name>Weft example: models</name>
  <description>Schelling's segregation, wolves and sheep, and flocking, with sweeps.</description>

  <dependencies>
    <dependency>
      <groupId>org.knowm.xchart</groupId>
      <artifactId>xchart</artifactId>
      <version>3.8.8</version>
      <!-- Only the command line draws. Programs that use the models need not have it. -->
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
