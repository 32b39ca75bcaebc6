package dev.weft.processor.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.List;

/** One mistake in both languages, with {@code ^} before the name that its error must point at. */
record MisuseCase(String code, String java, String kotlin) {
  static List<MisuseCase> all() throws IOException {
    List<String> lines =
        Resources.readLines(Resources.getResource("misuses.txt"), UTF_8).stream()
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .toList();
    return Lists.partition(lines, 3).stream()
        .map(three -> new MisuseCase(three.get(0), three.get(1), three.get(2)))
        .toList();
  }
}
