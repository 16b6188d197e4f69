// What programs written for a Windows console take for granted. Every program gets these.
#pragma once
#define scanf_s scanf
#define printf_s printf
#define __int64 long long

#ifdef __cplusplus
extern "C"
#endif
int system(const char *);
