<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.weft</groupId>
    <artifactId>weft-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>weft-core</artifactId>
  <name>Weft core</name>
  <description>The world, queries, commands, events, schedule and app. It has no runtime dependency.</description>

  <dependencies>
    <dependency>
      <groupId>dev.weft</groupId>
      <artifactId>weft-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck</artifactId>
      <version>3.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Mutation testing; see docs/contributing.md. -->
    <profile>
      <id>mutation</id>
      <properties>
        <targetClasses>dev.weft.internal.storage.*,dev.weft.internal.schedule.*,dev.weft.internal.change.Command*,dev.weft.internal.change.Flusher*</targetClasses>
        <targetTests>dev.weft.behaviour.*Test,dev.weft.internal.storage.*Test,dev.weft.generated.*Test,dev.weft.app.ScheduleTest,dev.weft.app.ConditionTest,dev.weft.app.ChangeTest,dev.weft.app.DescribeTest</targetTests>
      </properties>
      <build>
        <plugins>
          <!-- PIT runs the tests itself. -->
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <skip>true</skip>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <!-- The tests of scale would take most of the time. -->
              <excludedGroups>scale</excludedGroups>
              <parseSurefireConfig>false</parseSurefireConfig>
              <outputFormats>HTML,CSV</outputFormats>
              <timeoutConstant>1000</timeoutConstant>
              <jvmArgs>
                <jvmArg>-Xmx512m</jvmArg>
                <jvmArg>-Djqwik.database=</jvmArg>
                <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
                <jvmArg>-XX:+UseSerialGC</jvmArg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
