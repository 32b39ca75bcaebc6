package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.WeftException;
import dev.weft.save.SaveFormat.Form;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class FuzzTest {
  @Test
  void mutatedFilesLoadOrAreRefusedUnderASmallHeap() throws IOException {
    String rounds = System.getProperty("weft.fuzz", "3000");
    assertThat(Child.output(Child.start(List.of(), FuzzTest.class, rounds), 600))
        .contains(
            "finished", "loaded", "save-corrupt", "bad-value", "unknown-type", "unknown-field");
  }

  public static void main(String[] args) {
    Set<String> outcomes = new TreeSet<>();
    SaveFormat later =
        Farm.builder().version(2).migrateTo(2, m -> m.renameType("Old", "New")).build();
    try (App app = Farm.app(1)) {
      app.step(12);
      byte[] binary = bytes(Farm.FORMAT, app, Form.BINARY);
      Damage damage =
          new Damage(new String(bytes(Farm.FORMAT, app, Form.JSON), StandardCharsets.UTF_8));
      for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) {
        SplittableRandom random = new SplittableRandom(seed);
        byte[] file = seed % 2 == 0 ? Damage.binary(binary, random) : damage.json(random);
        long hash = app.world().stateHash();
        try {
          (random.nextBoolean() ? later : Farm.FORMAT).load(app, in(file));
          outcomes.add("loaded");
        } catch (WeftException e) {
          outcomes.add(e.code());
          if (e.getCause() instanceof Error || app.world().stateHash() != hash) {
            throw new AssertionError("seed " + seed, e);
          }
        }
      }
    }
    System.out.println("finished " + outcomes);
  }
}
