#pragma once

#include "core/base/problem.h"
#include "core/staffing/check/survey.h"

/// Checks of how agents stand to each other.
namespace muster::check {

/// Two agents of one name, and a project agent that takes the place of one of the user's.
[[nodiscard]] Problems checkNames(const Survey &survey);

/// Reviewers with a tool that writes. `hooksRun` is false where the settings keep the guard from running.
[[nodiscard]] Problems checkReviewers(const Survey &survey, bool hooksRun);

/// Descriptions too alike for the main conversation to choose between.
[[nodiscard]] Problems checkDescriptions(const Survey &survey);

} // namespace muster::check
