#pragma once

#include "platform/paths.hpp"
