<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.example</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>faults</artifactId>
  <properties>
    <!-- The invoker would split a goal at the comma. -->
    <storykiln.locales>fr,pt_BR</storykiln.locales>
  </properties>
</project>
