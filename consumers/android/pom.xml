<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- Fetches D8 and R8, and checks the classes in target/classes against Android's API level 26. -->
  <groupId>consumers</groupId>
  <artifactId>android</artifactId>
  <version>1.0</version>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <artifact>com.android.tools:r8:9.5.29</artifact>
          <outputDirectory>${project.basedir}</outputDirectory>
          <stripVersion>true</stripVersion>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.12.0</version>
          </signature>
          <ignores>
            <ignore>com.badlogic.*</ignore>
            <ignore>com.fasterxml.*</ignore>
            <!-- The check leaves out the few classes that try a newer API and can do without it. -->
            <ignore>dev.weft.*</ignore>
            <!-- Level 35 has it. Only Rng.asRandomGenerator names it, and says so. -->
            <ignore>java.util.random.RandomGenerator</ignore>
            <!-- Level 26 has it, but the check cannot match invokeExact's polymorphic signature. -->
            <ignore>java.lang.invoke.MethodHandle</ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
