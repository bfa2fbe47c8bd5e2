<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.verbena</groupId>
    <artifactId>verbena</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>verbena-functions</artifactId>
  <description>The ARQ property functions</description>

  <dependencies>
    <dependency>
      <groupId>org.verbena</groupId>
      <artifactId>verbena-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.verbena</groupId>
      <artifactId>verbena-exploration</artifactId>
    </dependency>
    <dependency>
      <groupId>org.verbena</groupId>
      <artifactId>verbena-store</artifactId>
    </dependency>
    <dependency>
      <groupId>org.verbena</groupId>
      <artifactId>verbena-english</artifactId>
    </dependency>
    <dependency>
      <groupId>org.verbena</groupId>
      <artifactId>verbena-ontology</artifactId>
    </dependency>
    <dependency>
      <groupId>org.verbena</groupId>
      <artifactId>verbena-compatibility</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.jena</groupId>
      <artifactId>jena-arq</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.jena</groupId>
      <artifactId>jena-base</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.jena</groupId>
      <artifactId>jena-core</artifactId>
    </dependency>
    <!-- Not only for tests: the compiler needs it to see the store's subclasses of TDB2's classes. -->
    <dependency>
      <groupId>org.apache.jena</groupId>
      <artifactId>jena-tdb2</artifactId>
    </dependency>
  </dependencies>
</project>
