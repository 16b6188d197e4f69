// The library, as it is precompiled for every C++ program.
#ifndef BOARDCOVER_LIBRARY
#define BOARDCOVER_LIBRARY
#include <stand-ins.h>

// An index out of range in a vector or a string goes to support.c.
extern "C" [[noreturn]] void boardcover_assertion(const char *message);
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) boardcover_assertion(message)
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE

// Students call their variables by these names, which POSIX gives to functions.
#define index boardcover_index
#define j0 boardcover_j0
#define j1 boardcover_j1
#define y0 boardcover_y0
#define y1 boardcover_y1
#include <math.h>
#include <string.h>
#undef index
#undef j0
#undef j1
#undef y0
#undef y1

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#endif
