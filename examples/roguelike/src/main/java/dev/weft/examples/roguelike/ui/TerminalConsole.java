package dev.weft.examples.roguelike.ui;

import java.io.IOError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;

/** The real terminal, through JLine. Closing it puts the terminal back as it was. */
public final class TerminalConsole implements Console, AutoCloseable {
  private static final int SEQUENCE_MILLIS = 40;
  private static final int BLACK = 16;

  private final Terminal terminal;
  private final Attributes original;
  private final Display display;
  private Size size = new Size();
  private Canvas shown = new Canvas();
  private volatile boolean stopped;

  private TerminalConsole(Terminal terminal) {
    this.terminal = terminal;
    original = terminal.enterRawMode();
    display = new Display(terminal, true);
    terminal.handle(Terminal.Signal.INT, signal -> stop());
    terminal.puts(Capability.enter_ca_mode);
    terminal.puts(Capability.cursor_invisible);
  }

  /** Takes over the terminal, if the process has one that can move its cursor. */
  public static Optional<TerminalConsole> open() throws IOException {
    Terminal terminal;
    try {
      terminal =
          TerminalBuilder.builder()
              .system(true)
              .systemOutput(TerminalBuilder.SystemOutput.SysOut)
              .dumb(false)
              .build();
    } catch (IllegalStateException noTerminal) {
      return Optional.empty();
    }
    if (terminal.getStringCapability(Capability.cursor_address) == null) {
      terminal.close();
      return Optional.empty();
    }
    return Optional.of(new TerminalConsole(terminal));
  }

  /** Makes every later key {@link #CLOSED}. Any thread may call it. */
  public void stop() {
    stopped = true;
  }

  @Override
  public void show(Canvas canvas) {
    shown = canvas;
    try {
      Size now = terminal.getSize();
      if (!now.equals(size)) {
        size = now;
        display.clear();
        display.resize(size.getRows(), size.getColumns());
      }
      display.update(lines(canvas), 0);
    } catch (IOError hungUp) {
      stop();
    }
  }

  private List<AttributedString> lines(Canvas canvas) {
    List<AttributedString> lines = new ArrayList<>();
    if (size.getColumns() < Canvas.WIDTH || size.getRows() < Canvas.HEIGHT) {
      lines.add(new AttributedString("Enlarge the window to 80 x 24."));
      lines.add(new AttributedString("Ctrl-C saves and quits."));
      return lines;
    }
    for (int y = 0; y < Canvas.HEIGHT; y++) {
      AttributedStringBuilder line = new AttributedStringBuilder();
      // Writing the last cell of the last row would scroll some terminals.
      for (int x = 0; x < Canvas.WIDTH - 1; x++) {
        Canvas.Cell cell = canvas.cell(x, y);
        // The background is set too, so that the colours also read on a light terminal.
        AttributedStyle style =
            AttributedStyle.DEFAULT.foreground(cell.colour().code).background(BLACK);
        line.style(cell.marked() ? style.inverse() : style).append(cell.glyph());
      }
      lines.add(line.toAttributedString());
    }
    return lines;
  }

  @Override
  public int key(int millis) {
    try {
      if (!stopped && !terminal.getSize().equals(size)) {
        show(shown);
      }
      int key = stopped ? CLOSED : terminal.reader().read(millis);
      return key == ESCAPE ? sequence() : key;
    } catch (IOException | IOError hungUp) {
      return CLOSED;
    }
  }

  // Arrow and keypad keys come as escape, [ or O, perhaps some digits, and a last character.
  private int sequence() throws IOException {
    int next = terminal.reader().peek(SEQUENCE_MILLIS);
    if (next != '[' && next != 'O') {
      return ESCAPE;
    }
    terminal.reader().read();
    StringBuilder code = new StringBuilder();
    do {
      next = terminal.reader().read(SEQUENCE_MILLIS);
      code.append((char) next);
    } while (next >= '0' && next <= ';');
    return switch (code.toString()) {
      case "D" -> '4';
      case "C" -> '6';
      case "A" -> '8';
      case "B" -> '2';
      case "H", "1~" -> '7';
      case "5~" -> '9';
      case "F", "4~" -> '1';
      case "6~" -> '3';
      default -> NONE;
    };
  }

  @Override
  public void pause(int millis) {
    try {
      terminal.reader().peek(millis);
    } catch (IOException hungUp) {
      stop();
    }
  }

  @Override
  public void close() {
    try (terminal) {
      terminal.puts(Capability.cursor_normal);
      terminal.puts(Capability.exit_ca_mode);
      terminal.flush();
      terminal.setAttributes(original);
    } catch (IOException | IOError hungUp) {
      stop(); // There is no terminal left to put back.
    }
  }
}
