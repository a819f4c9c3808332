<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kiln</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>dev.kiln.cli</artifactId>
  <packaging>eclipse-plugin</packaging>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- One unsigned jar: the JVM's class data sharing, which bin/kiln relies on, skips signed ones. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>command-line-jar</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <property name="unpacked" location="${project.build.directory}/unpacked"/>
                <delete dir="${unpacked}"/>
                <unzip dest="${unpacked}">
                  <restrict>
                    <path refid="maven.compile.classpath"/>
                    <name name="*.jar"/>
                  </restrict>
                  <patternset>
                    <exclude name="META-INF/MANIFEST.MF"/>
                    <exclude name="META-INF/ECLIPSE_.*"/>
                    <exclude name="META-INF/*/*/"/>
                    <exclude name="module-info.class"/>
                    <!-- The OSGi runtime, which Xtext and EMF use only inside Eclipse. -->
                    <exclude name="org/apache/felix/"/>
                    <exclude name="org/eclipse/core/"/>
                    <exclude name="org/eclipse/equinox/"/>
                    <exclude name="org/eclipse/osgi/"/>
                    <exclude name="org/osgi/"/>
                    <exclude name="OSGI-OPT/"/>
                  </patternset>
                </unzip>
                <jar destfile="${project.build.directory}/kiln.jar" basedir="${unpacked}">
                  <manifest>
                    <attribute name="Main-Class" value="dev.kiln.cli.Kiln"/>
                    <attribute name="Implementation-Version" value="${unqualifiedVersion}"/>
                  </manifest>
                  <fileset dir="${project.build.outputDirectory}"/>
                </jar>
                <zip destfile="${project.build.directory}/kiln-command-line.zip">
                  <zipfileset file="${project.build.directory}/kiln.jar" prefix="kiln/lib"/>
                  <zipfileset dir="${maven.multiModuleProjectDirectory}/bin" prefix="kiln/bin" filemode="755"/>
                  <zipfileset file="${maven.multiModuleProjectDirectory}/THIRD-PARTY.md" prefix="kiln"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
