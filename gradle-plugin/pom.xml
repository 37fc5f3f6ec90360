<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.storykiln</groupId>
    <artifactId>storykiln-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <!-- Gradle looks for the plugin ID at ID:ID.gradle.plugin, so this needs no marker artifact. -->
  <artifactId>dev.storykiln.gradle.plugin</artifactId>
  <name>Storykiln Gradle plugin</name>
  <description>Compiles and checks stories while a game is built with Gradle.</description>

  <properties>
    <maven.test.skip>false</maven.test.skip>
    <skipTests>${maven.test.skip}</skipTests>
    <invoker.skip>${skipTests}</invoker.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.storykiln</groupId>
      <artifactId>storykiln-tools</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>8.11.1</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Gradle's API names its types. -->
    <dependency>
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy</artifactId>
      <version>3.0.22</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Gradle gets the plugin from a repository, as a user's does. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.9.1</version>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <skipTests>${invoker.skip}</skipTests>
              <!-- It holds its own copies of many libraries. -->
              <classpathDependencyExcludes>dev.gradleplugins:gradle-api</classpathDependencyExcludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
