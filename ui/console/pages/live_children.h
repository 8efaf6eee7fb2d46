#pragma once

#include "ui/console/pages/live_picture.h"

namespace cyano::ui {

class OpenDeployment;

/// A node has the deployment of its only instance, and an instance that is drawn by itself has its own.
LiveChildren childrenToDraw(const OpenDeployment &deployment, const Unfolding &unfolding);

} // namespace cyano::ui
