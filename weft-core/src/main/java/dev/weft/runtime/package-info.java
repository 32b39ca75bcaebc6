/**
 * What generated code calls. <b>Not for users.</b>
 *
 * <p>A library compiled with an older processor must keep running, so nothing that generated code
 * uses here is ever removed or changed. Generated code states the version that it needs; see {@link
 * dev.weft.runtime.Layout}. Members whose signatures name a hidden type are for the engine alone.
 */
@NullMarked
package dev.weft.runtime;

import org.jspecify.annotations.NullMarked;
