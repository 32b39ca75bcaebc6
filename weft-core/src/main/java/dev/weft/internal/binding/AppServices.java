package dev.weft.internal.binding;

import dev.weft.App;
import dev.weft.Time;
import java.util.function.Function;

/** The parts of an app from which the parameters of its systems are made. */
public record AppServices(
    App app,
    WorldPort port,
    Timeline timeline,
    Function<Timeline.Span, Time> times,
    States states,
    ThreadBudget threadBudget) {}
