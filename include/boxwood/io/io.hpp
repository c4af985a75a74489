// All of `boxwood::io`: scene files, models and their animation, and voxels.
#pragma once

#include <boxwood/io/error.hpp>
#include <boxwood/io/layers.hpp>
#include <boxwood/io/limits.hpp>
#include <boxwood/io/model.hpp>
#include <boxwood/io/pose.hpp>
#include <boxwood/io/scene.hpp>
#include <boxwood/io/text.hpp>
#include <boxwood/io/vox.hpp>
