<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.storykiln</groupId>
    <artifactId>storykiln-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>storykiln-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Storykiln Maven plugin</name>
  <description>Compiles and checks stories while a game is built.</description>

  <prerequisites>
    <maven>3.8.1</maven>
  </prerequisites>

  <properties>
    <maven.api.version>3.9.11</maven.api.version>
    <plugin.tools.version>3.15.2</plugin.tools.version>
    <!-- Each way to skip the tests skips the projects under src/it too. -->
    <maven.test.skip>false</maven.test.skip>
    <skipTests>${maven.test.skip}</skipTests>
    <invoker.skip>${skipTests}</invoker.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.storykiln</groupId>
      <artifactId>storykiln-compiler</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.storykiln</groupId>
      <artifactId>storykiln-tools</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sonatype.plexus</groupId>
      <artifactId>plexus-build-api</artifactId>
      <version>0.0.7</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.codehaus.plexus</groupId>
      <artifactId>plexus-utils</artifactId>
      <version>3.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin.tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Listed first, so that it runs before the descriptor is made in the same phase. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin.tools.version}</version>
        <configuration>
          <goalPrefix>storykiln</goalPrefix>
          <helpPackageName>dev.storykiln.maven</helpPackageName>
        </configuration>
        <executions>
          <execution>
            <!-- The bundled stories need the plugin even in a build that stops at compile. -->
            <id>default-descriptor</id>
            <phase>compile</phase>
          </execution>
          <execution>
            <id>help</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.9.1</version>
        <configuration>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
          <settingsFile>src/it/settings.xml</settingsFile>
          <!-- It runs first and alone, so that no two builds fetch the same plugin at once. -->
          <setupIncludes>
            <setupInclude>init</setupInclude>
          </setupIncludes>
          <pomIncludes>
            <pomInclude>*</pomInclude>
          </pomIncludes>
          <pomExcludes>
            <pomExclude>settings.xml</pomExclude>
            <pomExclude>parent</pomExclude>
          </pomExcludes>
          <goals>
            <goal>package</goal>
          </goals>
          <postBuildHookScript>verify</postBuildHookScript>
          <addTestClassPath>true</addTestClassPath>
          <scriptVariables>
            <version>${project.version}</version>
          </scriptVariables>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <parallelThreads>2</parallelThreads>
          <streamLogsOnFailures>true</streamLogsOnFailures>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
