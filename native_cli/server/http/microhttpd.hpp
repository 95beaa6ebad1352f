// The functions of libmicrohttpd that the server calls.
#pragma once

#include <microhttpd.h>

#include "native_cli/system/shared_library.hpp"

namespace yams::server {

struct Microhttpd : cli::SharedLibrary {
  explicit Microhttpd(text::Language language)
      : SharedLibrary(language, "libmicrohttpd.so.12", "libmicrohttpd12") {}

  YAMS_IMPORT(MHD_start_daemon);
  YAMS_IMPORT(MHD_stop_daemon);
  YAMS_IMPORT(MHD_add_connection);

  YAMS_IMPORT(MHD_get_connection_info);
  YAMS_IMPORT(MHD_get_connection_values);
  YAMS_IMPORT(MHD_suspend_connection);
  YAMS_IMPORT(MHD_resume_connection);

  YAMS_IMPORT(MHD_create_response_from_buffer);
  YAMS_IMPORT(MHD_create_response_from_callback);
  YAMS_IMPORT(MHD_add_response_header);
  YAMS_IMPORT(MHD_queue_response);
  YAMS_IMPORT(MHD_destroy_response);
  YAMS_IMPORT(MHD_get_reason_phrase_for);

  YAMS_IMPORT(MHD_create_post_processor);
  YAMS_IMPORT(MHD_post_process);
  YAMS_IMPORT(MHD_destroy_post_processor);
};

}  // namespace yams::server
