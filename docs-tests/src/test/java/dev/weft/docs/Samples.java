package dev.weft.docs;

import dev.weft.docs.Block.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks each Java block of a page in the way that its mark asks for. */
final class Samples {
  private Samples() {}

  static void check(Page page, Path scratch) throws IOException {
    List<Block> program = new ArrayList<>();
    for (Block block : page.blocks()) {
      if (block.mode() == Mode.SOURCE) {
        checkQuote(page, block);
      } else if (block.mode() == Mode.FAILS) {
        checkRefused(page, program, block, scratch);
      } else {
        if (block.mode() == Mode.NEW) {
          run(page, program, scratch);
          program.clear();
        }
        program.add(block);
      }
    }
    run(page, program, scratch);
  }

  private static void run(Page page, List<Block> program, Path scratch) throws IOException {
    if (!program.isEmpty()) {
      Build.compile(page, program, scratch).run();
    }
  }

  private static void checkRefused(Page page, List<Block> earlier, Block block, Path scratch)
      throws IOException {
    List<Block> program = new ArrayList<>(earlier);
    program.add(block);
    List<String> errors = Build.compile(page, program, scratch).errors();
    if (errors.stream()
        .noneMatch(error -> error.substring(page.name().length()).contains(block.argument()))) {
      throw page.failure(
          block.line(), "expected an error with '" + block.argument() + "' but got " + errors);
    }
  }

  private static void checkQuote(Page page, Block block) throws IOException {
    Path file = page.checkout().resolve(block.argument());
    if (!Files.isRegularFile(file)) {
      throw page.failure(block.line(), "there is no file " + block.argument());
    }
    String source = unindented(Files.readString(file));
    int from = 0;
    for (String part : block.code().split("(?m)^\\s*// \\.\\.\\.\\s*$", -1)) {
      String lines = unindented(part);
      int at = source.indexOf(lines, from);
      if (at < 0) {
        throw page.failure(block.line(), block.argument() + " does not have these lines:" + lines);
      }
      from = at + lines.length() - 1;
    }
  }

  /** The lines that are not blank, each between two line breaks so that only whole lines match. */
  private static String unindented(String code) {
    StringBuilder text = new StringBuilder("\n");
    code.lines().filter(line -> !line.isBlank()).forEach(l -> text.append(l.strip()).append('\n'));
    return text.toString();
  }
}
