<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.verbena</groupId>
    <artifactId>verbena</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>verbena-fuseki-module</artifactId>
  <description>Endpoints and workbench; the drop-in jar for Fuseki</description>

  <dependencies>
    <dependency>
      <groupId>org.verbena</groupId>
      <artifactId>verbena-assembler</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.jena</groupId>
      <artifactId>jena-fuseki-main</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${verbena.root}/licenses</directory>
        <targetPath>META-INF/verbena/licenses</targetPath>
        <includes>
          <include>*.txt</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- The libraries that the drop-in jar shades. LicencesIT holds this list to the jar's content. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.outputDirectory}/META-INF/verbena/licenses</outputDirectory>
          <includedArtifacts>extjwnl|concurrentlinkedhashmap|owlapi|hermit|trove4j|hppcrt|guava|failureaccess|automaton|javax.inject|commons-rdf-api</includedArtifacts>
        </configuration>
      </plugin>
      <!-- The drop-in jar. It leaves out all that Fuseki has, and the reasoner's XML parsers, which would replace Java's. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/verbena-fuseki.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>org.verbena:*</include>
                  <include>net.sf.extjwnl:*</include>
                  <include>com.googlecode.concurrentlinkedhashmap:concurrentlinkedhashmap-lru</include>
                  <include>net.sourceforge.owlapi:*</include>
                  <include>it.unimi.dsi:fastutil-core</include>
                  <include>net.sf.trove4j:trove4j</include>
                  <include>com.github.vsonnier:hppcrt</include>
                  <include>com.google.guava:guava</include>
                  <include>com.google.guava:failureaccess</include>
                  <include>dk.brics.automaton:automaton</include>
                  <include>javax.inject:javax.inject</include>
                  <include>org.apache.commons:commons-rdf-api</include>
                </includes>
              </artifactSet>
              <!-- Other extensions in the same Fuseki may bring their own Guava or fastutil. -->
              <relocations>
                <relocation>
                  <pattern>com.google.common</pattern>
                  <shadedPattern>org.verbena.shaded.guava</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.thirdparty</pattern>
                  <shadedPattern>org.verbena.shaded.guava.thirdparty</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>it.unimi.dsi.fastutil</pattern>
                  <shadedPattern>org.verbena.shaded.fastutil</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/proguard/**</exclude>
                    <!-- HermiT's packaging for Protégé. -->
                    <exclude>*.jar</exclude>
                    <exclude>plugin.xml</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheLicenseResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/verbena/LICENSE</resource>
                  <file>${verbena.root}/LICENSE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/verbena/NOTICE</resource>
                  <file>${verbena.root}/NOTICE</file>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Unmodified servers, which the command's integration tests drop the jar into. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.apache.jena</groupId>
                  <artifactId>jena-fuseki-server</artifactId>
                  <version>5.6.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.jena</groupId>
                  <artifactId>jena-fuseki-server</artifactId>
                  <version>6.2.0</version>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/stock</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
