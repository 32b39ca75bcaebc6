package dev.weft.processor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Redefines a running system's class, with the JVM's mechanism that a debugger's hot swap uses. */
class HotSwapTest {
  private static final String RULES =
      """
      class Rules {
        @Component record Hp(int points) {}
        @EcsSystem static void heal(HpMut hp) { hp.points(hp.points() + AMOUNT); }
      }
      """;

  private static final String GAME =
      """
      import java.lang.instrument.*; import java.nio.file.*;
      public class Game {
        static Instrumentation jvm;
        public static void premain(String options, Instrumentation given) { jvm = given; }
        public static void main(String[] arguments) throws Exception {
          App app = new App().add(Phase.FIXED, RulesSystems.heal());
          Entity last = app.world().builder().insert(new Rules.Hp(0)).spawn(1_000).get(999);
          app.step(20_000);
          byte[] edited = Files.readAllBytes(Path.of(arguments[0]));
          jvm.redefineClasses(new ClassDefinition(Rules.class, edited));
          app.step(3);
          System.out.println(app.world().get(last, Rules.Hp.class).points());
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void aNewBodyTakesEffectInAHotLoopAndTheWorldStays() throws Exception {
    Project running =
        new Project(folder.resolve("running"))
            .file("demo.Rules", RULES.replace("AMOUNT", "1"))
            .file("demo.Game", GAME)
            .build();
    Project edited =
        new Project(folder.resolve("edited"))
            .file("demo.Rules", RULES.replace("AMOUNT", "100"))
            .build();
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", "demo.Game");
    manifest.getMainAttributes().putValue("Can-Redefine-Classes", "true");
    Path agent = folder.resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(agent), manifest).close();

    String newClass = edited.classes().resolve("demo/Rules.class").toString();
    assertThat(running.runApart("-javaagent:" + agent, "demo.Game", newClass)).isEqualTo("20300");
  }
}
