#pragma once

#include "core/plugins/terraform/formats/configuration.h"

namespace cyano::terraform {

/// A machine's resource block, with what would give it the slipstream.
struct Candidate
{
    QString address;
    SourceFilePtr file;
    /// The file's new text, or why it cannot be made.
    Result<QString> text;
};

/// Each `aws_instance`, `google_compute_instance` and Azure virtual machine.
QList<Candidate> slipstreamCandidates(const Configuration &configuration);

} // namespace cyano::terraform
