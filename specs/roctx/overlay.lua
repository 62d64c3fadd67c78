api {
  "roctx",
  version = "6.4.1",
  folder = "rocm6",
  backend = "hip",
  headers = { "roctracer/roctx.h" },
  libraries = { "libroctx64.so.4", "libroctx64.so" },
}

alias { "roctxMark", "roctxMarkA" }
alias { "roctxRangePush", "roctxRangePushA" }
alias { "roctxRangeStart", "roctxRangeStartA" }

over { "nvtx", { "^roctx", "nvtx" } }
pair { "roctxRangeStop", "nvtxRangeEnd" }
