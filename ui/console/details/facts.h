#pragma once

#include "ui/console/run/fact_list.h"
#include "ui/console/run/indexed_view.h"

// The lists of the details panel.

namespace cyano::ui {

/// An instance's operations in the view's run.
Facts operationFacts(const IndexedView &view, const QString &instanceId);
/// What a node needs, and what a failure or a heal of it would touch.
Facts relationFacts(const dsl::Blueprint &blueprint, const dsl::Node &node);
/// A relationship's type, its operations in order, and the instances that it links.
Facts edgeFacts(const IndexedView &view, const dsl::Node &source, int relationship);
Facts groupFacts(const IndexedView &view, const dsl::Group &group);
/// What is shown while nothing is selected: the instances that need attention or are busy.
Facts deploymentFacts(const IndexedView &view, qint64 now);

} // namespace cyano::ui
