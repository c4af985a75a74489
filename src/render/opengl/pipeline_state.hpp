#pragma once

#include "render/opengl/functions.hpp"

#include <array>
#include <cstddef>

namespace boxwood::opengl {

/// What the overlay draws without. ES has only the first three. The index that restarts is 0 by default, which is one
/// of the corners, and a clip distance that is on but not written clips at random.
inline constexpr std::array kSwitchedOff = {
    kStencilTest,       kSampleAlphaToCoverage, kRasterizerDiscard, kPrimitiveRestart,  kColorLogicOp,
    kLineSmooth,        kClipDistance0,         kClipDistance0 + 1, kClipDistance0 + 2, kClipDistance0 + 3,
    kClipDistance0 + 4, kClipDistance0 + 5,     kClipDistance0 + 6, kClipDistance0 + 7};

inline std::size_t switchCount(const Functions& gl) {
    return gl.isEs ? 3 : kSwitchedOff.size();
}

/// All of the context's state that the overlay changes. The defaults are the overlay's own.
struct PipelineState {
    Name program = 0, vertexArray = 0, arrayBuffer = 0;
    bool depthTest = true, depthWrites = false;
    Enum depthFunction = kLessOrEqual;
    bool blend = true;
    /// Source and destination of colour, then of alpha. An alpha of 1 in the target stays 1.
    std::array<Enum, 4> blendFactors = {kSrcAlpha, kOneMinusSrcAlpha, kOne, kOneMinusSrcAlpha};
    std::array<Enum, 2> blendEquations = {kFuncAdd, kFuncAdd};
    /// Which of `kSwitchedOff` are on.
    std::array<bool, kSwitchedOff.size()> switches{};
    float lineWidth = 1;

    static PipelineState current(const Functions& gl) {
        PipelineState state{
            .program = gl.get(kCurrentProgram),
            .vertexArray = gl.get(kVertexArrayBinding),
            .arrayBuffer = gl.get(kArrayBufferBinding),
            .depthTest = gl.IsEnabled(kDepthTest) != 0,
            .depthWrites = gl.get(kDepthWritemask) != 0,
            .depthFunction = gl.get(kDepthFunc),
            .blend = gl.IsEnabled(kBlend) != 0,
            .blendFactors = {gl.get(kBlendSrcRgb), gl.get(kBlendDstRgb), gl.get(kBlendSrcAlpha),
                             gl.get(kBlendDstAlpha)},
            .blendEquations = {gl.get(kBlendEquationRgb), gl.get(kBlendEquationAlpha)},
        };
        for (std::size_t i = 0; i < switchCount(gl); ++i) state.switches[i] = gl.IsEnabled(kSwitchedOff[i]) != 0;
        gl.GetFloatv(kLineWidth, &state.lineWidth);
        return state;
    }

    void apply(const Functions& gl) const {
        // A program that the game deleted while it was in use is gone once another has taken its place.
        gl.UseProgram(gl.IsProgram(program) ? program : 0);
        gl.BindVertexArray(vertexArray);
        gl.BindBuffer(kArrayBuffer, arrayBuffer);
        gl.setEnabled(kDepthTest, depthTest);
        gl.DepthMask(depthWrites);
        gl.DepthFunc(depthFunction);
        applyBlending(gl);
        for (std::size_t i = 0; i < switchCount(gl); ++i) gl.setEnabled(kSwitchedOff[i], switches[i]);
        gl.LineWidth(lineWidth);
    }

    /// `current` reads the first attachment's blending, so where others can have their own, only that one's is set.
    void applyBlending(const Functions& gl) const {
        if (gl.Enablei && gl.Disablei) {
            (blend ? gl.Enablei : gl.Disablei)(kBlend, 0);
        } else {
            gl.setEnabled(kBlend, blend);
        }
        if (gl.BlendFuncSeparatei && gl.BlendEquationSeparatei) {
            gl.BlendFuncSeparatei(0, blendFactors[0], blendFactors[1], blendFactors[2], blendFactors[3]);
            gl.BlendEquationSeparatei(0, blendEquations[0], blendEquations[1]);
        } else {
            gl.BlendFuncSeparate(blendFactors[0], blendFactors[1], blendFactors[2], blendFactors[3]);
            gl.BlendEquationSeparate(blendEquations[0], blendEquations[1]);
        }
    }
};

}  // namespace boxwood::opengl
