"""fewest-mpi, in real jobs of local ranks."""
import os
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

from support import BIN, CommandTest
from test_checkpoint import SAVING, depths_in


@unittest.skipUnless((BIN / "fewest-mpi").exists() and shutil.which("mpirun"), "fewest-mpi was not built")
class MpiTest(CommandTest):
    def launch(self, ranks, *args):
        # Open MPI keeps memory to the end, and these jobs need no network.
        env = dict(self.env, OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1", OMPI_MCA_pml="ob1",
                   OMPI_MCA_btl="self,vader", OMPI_MCA_mpi_yield_when_idle="1", ASAN_OPTIONS="detect_leaks=0")
        job = subprocess.Popen(["mpirun", "--oversubscribe", "--bind-to", "none", "-n", str(ranks),
                                BIN / "fewest-mpi", *args], cwd=self.folder, env=env, text=True,
                               stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(job.__exit__, None, None, None)
        self.addCleanup(job.terminate)
        return job

    def mpirun(self, ranks, *args, status=0, says=""):
        job = self.launch(ranks, *args)
        output, messages = job.communicate(timeout=600)
        self.assertEqual(job.returncode, status, messages)
        self.assertIn(says, messages)
        return output

    def part(self, rank):
        return self.folder / "saved" / f"rank-{rank}.census"

    def kill_a_rank(self, ranks, depths):
        """Runs until that many depths are saved. The job must then end, with a message."""
        job = self.launch(ranks, "census", "4x3", *SAVING)
        while depths_in(self.part(ranks - 1)) < depths and job.poll() is None:
            time.sleep(0.002)
        children = [child for task in Path(f"/proc/{job.pid}/task").iterdir()
                    for child in (task / "children").read_text().split()]
        os.kill(int(children[-1]), signal.SIGKILL)
        output, messages = job.communicate(timeout=600)
        self.assertEqual((job.returncode, output), (137, ""))
        self.assertRegex(messages, r"rank \d.*signal 9")

    def test_the_output_is_that_of_fewest(self):
        for ranks, args in [(1, ["3x3", "--format", "svg"]), (2, ["4x3"]), (3, ["2x2", "--hardest"]),
                            (3, ["2x6", "--goal", "spiral", "--hardest", "--threads", "2", "--format", "json"])]:
            with self.subTest(ranks=ranks, args=args):
                self.assertEqual(self.mpirun(ranks, "census", *args, says=f"census on {ranks} rank"),
                                 self.output("census", *args))

    def test_help_and_refusals_come_once(self):
        self.assertEqual(self.mpirun(2, "--version"), self.output("--version"))
        self.assertEqual(self.mpirun(2, "census", "--help"), self.output("census", "--help"))
        self.mpirun(2, "solve", status=2, says="one command")
        self.mpirun(2, "census", "5x5", status=2, says="up to 16 cells")
        self.mpirun(2, "census", "4x4", "--memory", "1G", status=3, says="such machines would hold it")

    def test_positions_are_shared_out(self):
        self.refused("census", "4x3", "--memory", "15M", status=3, says="needs")
        self.assertEqual(self.mpirun(3, "census", "4x3", "--memory", "15M"), self.output("census", "4x3"))

    def test_a_killed_rank_ends_the_job_and_the_job_resumes(self):
        self.kill_a_rank(3, depths=10)
        self.mpirun(2, "census", "4x3", *SAVING, status=2, says="only on 3 ranks")
        self.refused("census", "4x3", *SAVING, says="only on 3 ranks")
        self.kill_a_rank(3, depths=25)
        counts = self.output("census", "4x3")
        self.assertEqual(self.mpirun(3, "census", "4x3", "--checkpoint", "saved"), counts)
        self.assertEqual([self.part(rank).exists() for rank in range(3)], [True, False, False])
        self.assertEqual(self.output("census", "4x3", *SAVING), counts)
        self.assertEqual(self.mpirun(2, "census", "4x3", *SAVING, "--hardest"),
                         self.output("census", "4x3", "--hardest"))

    def stop_between_saves(self, depths):
        """Returns rank 1's part, of the same depth as rank 0's."""
        while True:
            self.kill_a_rank(2, depths)
            depths = depths_in(self.part(1)) + 1
            if depths_in(self.part(0)) == depths_in(self.part(1)):
                return self.part(1).read_bytes()

    def test_a_save_that_only_some_ranks_finished(self):
        older = self.stop_between_saves(5)
        newer = self.stop_between_saves(depths_in(self.part(1)) + 1)
        staged = self.part(1).with_suffix(".census.part")
        staged.unlink(missing_ok=True)
        for content, says in [(older, "older than the others"), (newer[:-1] + b"\xff", "damaged")]:
            self.part(1).write_bytes(content)
            self.mpirun(2, "census", "4x3", *SAVING, status=2, says=says)
            self.assertEqual(self.part(1).read_bytes(), content)
        self.part(1).write_bytes(older)
        staged.write_bytes(newer)
        self.assertEqual(self.mpirun(2, "census", "4x3", "--checkpoint", "saved"), self.output("census", "4x3"))
