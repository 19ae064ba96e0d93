/* Sums a number over all ranks in each step. The rank named by the argument, if any, stops in step 5. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

int main(int argc, char** argv) {
    int rank = 0;
    /* Lets gdb attach where Yama restricts that. */
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int step = 1; step <= 10; ++step) {
        int sum = 0;
        while (step == 5 && argc > 1 && rank == strtol(argv[1], NULL, 10)) {
            pause();
        }
        MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
        if (rank == 0) {
            printf("step %d of 10\n", step);
            fflush(stdout);
        }
    }
    return MPI_Finalize();
}
