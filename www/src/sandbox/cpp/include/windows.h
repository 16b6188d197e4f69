#pragma once
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;
enum { FALSE, TRUE, CP_UTF8 = 65001, STD_OUTPUT_HANDLE = -11 };
static inline void Sleep(DWORD milliseconds) {}
static inline DWORD GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }
static inline BOOL SetConsoleOutputCP(unsigned page) { return TRUE; }
static inline HANDLE GetStdHandle(DWORD which) { return 0; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return TRUE; }
#define SetConsoleCP SetConsoleOutputCP
