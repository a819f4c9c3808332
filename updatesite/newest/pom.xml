<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kiln</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>dev.kiln.newest</artifactId>
  <packaging>eclipse-repository</packaging>

  <!-- The newest plain Eclipse, which ./dev newest installs Kiln into. -->
  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-director-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <goals><goal>materialize-products</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
